"""A player's word lists: keeping them, choosing one, and their pages."""
