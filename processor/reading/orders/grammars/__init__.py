"""The values that have a grammar of their own."""
