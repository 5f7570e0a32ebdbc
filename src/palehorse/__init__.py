"""A NetHack variant: a Wizard, object materials, and Death on the Astral Plane."""
