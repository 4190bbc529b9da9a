"""The `strong` computer player, which tries each order on a simplified copy of the war on land."""
