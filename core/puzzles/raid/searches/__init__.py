"""The searches that find when and how each player arrives. `arrivals` chooses among them on a map without choices."""
