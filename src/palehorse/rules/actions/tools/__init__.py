"""What each tool does when it is applied."""
