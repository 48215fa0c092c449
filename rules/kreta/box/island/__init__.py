"""Where things are on the map, at any size. No rule depends on it."""
