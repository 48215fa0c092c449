"""The frame that every game is played in."""
