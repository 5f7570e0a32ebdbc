"""The ways of putting a question: a prompt, a menu or a cursor."""
