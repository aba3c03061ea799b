"""The larger dialogs that the menus open."""
