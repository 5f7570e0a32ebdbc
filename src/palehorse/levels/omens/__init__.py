"""A level under an omen: how that begins, and how it ends."""
