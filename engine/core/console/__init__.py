"""Control's console: what is in hand, as tables whose rows carry their own repairs."""
