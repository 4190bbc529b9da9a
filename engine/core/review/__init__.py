"""The after-action review: lessons, the hotwash, and what the record says."""
