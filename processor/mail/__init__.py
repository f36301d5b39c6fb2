"""MIME, IMAP and SMTP. Nothing here knows the rules of the game."""
