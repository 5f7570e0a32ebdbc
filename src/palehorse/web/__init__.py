"""Hosts the interface, the scores and the calculator in a browser."""
