"""Builds seeds/dictionary from SCOWL, WordNet and the files in curated/."""
