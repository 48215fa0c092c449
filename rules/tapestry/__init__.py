"""Tapestry, with Plans & Ploys, Arts & Architecture and the Automa."""
