"""Level makers. A level's layout follows from the seed and its place, and from nothing else."""
