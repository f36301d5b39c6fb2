"""Lines of `key: value`, as people and their mail programs lay them out."""
