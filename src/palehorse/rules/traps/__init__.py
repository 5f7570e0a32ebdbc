"""Traps on the floor and on boxes."""
