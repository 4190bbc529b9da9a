"""What teams answer to injects: by when, what control expected, and how control marks it."""
