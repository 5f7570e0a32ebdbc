"""The kinds of step. Each returns whether the hero could tell that it had worked."""
