"""What the bots make of Tapestry. The Automa, which follows printed rules, is in `automa`."""
