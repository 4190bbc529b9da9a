"""Settings and the shipped scenarios."""
