"""Read-only questions. Only `words.messages` adds anything, and only to the events."""
