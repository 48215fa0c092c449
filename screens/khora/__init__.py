"""Khôra's board."""
