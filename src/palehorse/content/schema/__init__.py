"""The records that data files fill."""
