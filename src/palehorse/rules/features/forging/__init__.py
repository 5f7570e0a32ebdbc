"""Remaking a weapon or armor in another material, by the hero or by a smith."""
