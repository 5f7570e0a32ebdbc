"""Read-only questions about the world. Only `messages` adds anything, and only to the events."""
