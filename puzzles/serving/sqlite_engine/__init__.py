"""The site's database engine: Django's for SQLite, with less work for each query."""
