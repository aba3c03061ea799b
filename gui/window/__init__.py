"""Assembly: the main window with its menus, docks and dialogs."""
