"""What people wrote, turned into the game's values, with problems by line."""
