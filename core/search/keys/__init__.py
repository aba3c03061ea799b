"""The search for the best order in which to pick up keys and documents."""
