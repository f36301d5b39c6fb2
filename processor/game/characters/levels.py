"""The Status Points in a month that hold a Social Level, and that raise it."""


def sp_to_stay(level: int) -> int:
    return level


def sp_to_rise(level: int) -> int:
    return 3 * (level + 1)
