"""What the GM alone is shown."""
