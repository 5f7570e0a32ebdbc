"""What scrolls do, and the spells that do the same."""
