"""Saved state. It is a tree of plain records: nothing here is shared, and nothing is a rule."""
