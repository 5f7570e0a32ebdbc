"""How bodies change, by magic or by what they eat."""
