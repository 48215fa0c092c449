"""Tapestry's board."""
