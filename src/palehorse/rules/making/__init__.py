"""Bringing objects, monsters, traps and the hero into being."""
