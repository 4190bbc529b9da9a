"""Users' files in, models out."""
