"""Altars, temples, prayer and offerings."""
