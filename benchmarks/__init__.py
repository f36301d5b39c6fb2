"""How fast the commands are, and how they grow with the campaign: `make bench`."""
