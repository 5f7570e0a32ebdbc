"""What the player reads in a window: help, lookups, lists and the end of a game."""
