"""The techniques beyond the nine that Easy, Medium and Hard need.

node         marks of one digit, taken together: it is "on" when the digit is in one of their cells
strong link  two nodes of which at least one is on
weak link    two nodes of which at most one is on
chain        strong and weak links by turns, so that one of its two ends must be on
"""
