"""What the duelling codes share."""
