"""How monsters choose what to do."""
