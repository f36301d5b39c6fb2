"""The one place where bytes become text."""

import logging

# Or the library would print a warning of its own, even for an empty file.
logging.getLogger("bs4").addHandler(logging.NullHandler())


def as_text(data: bytes, *declared: str) -> str:
    """A byte order mark is believed first, and then any encoding that the bytes were `declared` to be in."""
    from bs4 import UnicodeDammit  # slow to import

    return UnicodeDammit(data, user_encodings=[*declared, "utf-8", "windows-1252"]).unicode_markup or ""
