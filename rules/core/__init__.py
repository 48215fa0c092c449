"""The engine that every game runs on."""
