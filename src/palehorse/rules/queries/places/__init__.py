"""Where things lie, who can go there, and who can see them."""
