"""The rules in plain Python: no Django, clock or global random."""
