"""The GM's jobs, each joining the readers, the game, the store, the reports and the mail."""
