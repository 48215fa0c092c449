"""The rules. Only the files that resolve effects import one another; pyproject.toml lists the layers."""
