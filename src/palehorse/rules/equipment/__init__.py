"""What befalls the things that creatures carry, wear, ride on and are chained to."""
