"""From a typed line or a press to a commit."""
