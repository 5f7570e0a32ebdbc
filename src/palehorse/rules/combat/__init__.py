"""One path for every blow, whoever deals it and whoever takes it."""
