"""All that Khôra says to a player."""
