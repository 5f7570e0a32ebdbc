"""Scrolls, books, spells, wands and artifacts' powers."""
