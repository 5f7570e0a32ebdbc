"""What the program keeps on disk."""
