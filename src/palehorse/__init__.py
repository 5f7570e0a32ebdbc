"""A NetHack variant: a Wizard, object materials, and Death on the Astral Plane."""

__version__ = "0.1.0"
