"""Kreta, by Stefan Dorra."""
