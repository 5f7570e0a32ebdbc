"""The role's quest."""
