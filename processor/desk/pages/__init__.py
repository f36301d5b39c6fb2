"""The desk's pages, one part of it to a file."""
