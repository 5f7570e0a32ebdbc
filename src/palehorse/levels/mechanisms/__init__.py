"""The plates, riddles and ambushes of themed rooms and drawn levels."""
