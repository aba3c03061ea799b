"""The main window: its menus, commands and welcome page, and the assembly of every other part into it."""
