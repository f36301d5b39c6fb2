"""Ten Paces: a turn processor for play-by-email duelling campaigns."""
