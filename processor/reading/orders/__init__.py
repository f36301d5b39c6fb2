"""A player's orders."""
