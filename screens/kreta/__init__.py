"""Kreta's board."""
