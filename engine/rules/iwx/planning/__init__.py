"""Steps 1 to 3, in each team's own room (rulebook 2.1 to 2.3)."""
