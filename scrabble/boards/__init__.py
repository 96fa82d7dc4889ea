"""The boards there are to play on, and the pages that build them."""
