"""The rules, a file for each concept."""
