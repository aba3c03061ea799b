"""Opening, saving and closing documents."""
