"""Games with no store."""
