"""Keys in, cells out. Nothing here does I/O or blocks, so every host behaves alike."""
