"""Routes over any number of points: short ones by annealing, and bounds on how short they can be."""
