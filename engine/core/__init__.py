"""What every rule set shares: tables, seats, verbs, cards, the clock and the dice."""
