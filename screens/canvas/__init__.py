"""One canvas for every board: pixels, text and places, and how they reach the terminal."""
