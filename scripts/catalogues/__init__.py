"""The parts of scripts/translate.py."""
