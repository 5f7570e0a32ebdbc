"""The rules that a place keeps: Sokoban's, and a town's."""
