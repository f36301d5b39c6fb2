"""From a month's record, what one viewer may see, and then its pages."""
