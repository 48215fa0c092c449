"""Everything that the game says."""
