"""Bots, and running many games of one."""
