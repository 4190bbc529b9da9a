"""Step 5 and the end of the game (rulebook 2.5 and 2.6.1)."""
