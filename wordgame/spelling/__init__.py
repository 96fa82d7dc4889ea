"""Spell it: a list learnt one word at a time, with no clock."""
