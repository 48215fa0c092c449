"""The tapestry cards that follow a rule of their own. Importing this package registers them all."""

from rules.tapestry.play.cards import building_sites, inventing, on_the_map, on_the_tracks, statecraft

__all__ = ["building_sites", "inventing", "on_the_map", "on_the_tracks", "statecraft"]
