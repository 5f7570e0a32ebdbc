"""Commands in, events and a view out."""
