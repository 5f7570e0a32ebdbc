"""What each kind of attack does besides damage: by a blow, by a gaze, or to whoever strikes."""
