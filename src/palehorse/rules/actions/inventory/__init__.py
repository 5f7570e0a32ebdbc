"""Picking up, stowing, wearing, wielding and throwing."""
