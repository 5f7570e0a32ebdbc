"""What the hero knows, and nothing else. Interfaces and bots read the game only through it."""
