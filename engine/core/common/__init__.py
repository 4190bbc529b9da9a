"""The verbs that every rule set has."""
