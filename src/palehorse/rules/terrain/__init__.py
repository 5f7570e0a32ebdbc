"""The ground: arriving on it, and changing it."""
