"""The program: its commands, its app, plain-text play and simulation."""
