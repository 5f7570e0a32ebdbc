"""What the game is made of: the schema, the TOML files under data/, and their loader."""
