"""Mail in and out, and those who have asked by it to join."""
