"""A school at play on the real server: simulated pupils and teachers, over real HTTP."""
