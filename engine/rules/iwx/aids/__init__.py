"""What stands in for the rulebook's paper aids (1.1.2, 1.1.3 and 4.1)."""
