"""Leaving one level for another, and the levels that dead heroes have left."""
