"""Steps for an adventure: speeches, cues, stampedes and a companion for good."""
