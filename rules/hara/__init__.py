"""Champions of Hara: Chaos on Hara."""
