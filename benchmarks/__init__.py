"""How fast a month runs: `make bench`."""
