"""What mail puts round a player's own words."""
