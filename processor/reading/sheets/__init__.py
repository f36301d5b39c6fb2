"""Spreadsheets, and the roster that comes in one."""
