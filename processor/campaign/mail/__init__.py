"""The campaign's mail, in and out."""
