"""The campaign database: SQLite, through SQLAlchemy Core."""
