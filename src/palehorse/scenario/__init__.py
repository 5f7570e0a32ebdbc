"""Builds the situation that a scenario describes. The tests' scenes are built the same way."""
