"""Tapestry's rules, a file for each phase or concept."""
