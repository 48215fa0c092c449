"""The tables that open over the board."""
