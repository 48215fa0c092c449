"""Champions of Hara's board."""
