"""All that Tapestry says: prompts, options, explanations and the position in prose."""
