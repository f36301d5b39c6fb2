"""The open month: its order files, and checking, running and undoing it."""
