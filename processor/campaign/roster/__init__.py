"""Keeping the characters."""
