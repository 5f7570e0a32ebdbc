"""What things are called, and what can be told of them."""
