"""The move pipeline: from a posted move to a saved row, exactly once."""
