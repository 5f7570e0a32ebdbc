"""Objects in the air."""
