"""A term of spelling, as the teacher sees it."""
