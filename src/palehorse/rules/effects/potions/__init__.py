"""Potions drunk, mixed and broken, and the magic that does as they do."""
