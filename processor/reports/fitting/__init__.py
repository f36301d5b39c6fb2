"""Fitting a message to what mail programs will show and open."""
