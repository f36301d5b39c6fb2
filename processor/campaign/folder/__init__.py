"""The campaign's folder: what is where, its lock, and its backups and audit."""
