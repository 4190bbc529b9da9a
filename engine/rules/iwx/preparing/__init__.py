"""Before the game and between its days (rulebook 3.1, 3.5 and 3.6)."""
