"""Step 4, in the engagement room (rulebook 2.4)."""
