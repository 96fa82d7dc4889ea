"""The rules of Spell it, in plain Python."""
