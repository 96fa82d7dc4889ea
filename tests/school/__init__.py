"""Trials that need root, Firefox or Debian's tools. `scripts/check.py --school` runs them."""
