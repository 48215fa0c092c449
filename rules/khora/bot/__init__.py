"""The bots' valuation and move order."""
