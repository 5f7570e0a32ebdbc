"""A player's options, in the syntax of NetHack's configuration file."""
