"""Changing the GM's own files for him, from what he has typed in a form."""
