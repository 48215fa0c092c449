"""Kreta's components: their types, vocabulary, checks and figures."""
