"""The Automa and the Shadow Empire: opponents that the rules themselves play."""
