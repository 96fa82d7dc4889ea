"""Backups. Whichever database the site uses, a backup is one SQLite file."""
