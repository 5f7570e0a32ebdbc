"""Magic that is sent somewhere, from a wand or a spell."""
