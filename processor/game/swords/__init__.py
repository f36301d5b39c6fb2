"""Sword duels, under any code that allows them."""
