"""Limits on how often something may be done or tried."""
