"""The rules, as pure functions over plain typed values."""
