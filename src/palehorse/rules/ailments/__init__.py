"""What works on a body: stone, slime, poison, lycanthropy and the touch of what it hates."""
