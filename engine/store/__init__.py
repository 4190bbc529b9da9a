"""Durable storage. It knows no rule set."""
