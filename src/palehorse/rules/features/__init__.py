"""The dungeon's furniture."""
