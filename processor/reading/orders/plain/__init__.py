"""Orders in plain words, which have no key and colon. Each is turned into the entry that would say it."""
