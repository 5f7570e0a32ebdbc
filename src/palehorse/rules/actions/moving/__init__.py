"""Getting about: on foot, by stairs, mounted, and through doors and rock."""
