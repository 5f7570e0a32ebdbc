"""A NetHack variant: thirteen roles, object materials, and Death on the Astral Plane."""

__version__ = "0.1.0"
