"""What the game is made of: the schema, and the loader of the TOML files in packs."""
