"""How the bots judge a position, and their rules of thumb."""
