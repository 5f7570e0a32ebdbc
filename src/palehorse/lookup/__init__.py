"""Looking things up outside any game."""
