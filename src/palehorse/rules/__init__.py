"""The rules. Each is a plain function whose only outside inputs are dice and answers."""
