"""Runs commands, timers and the outbox."""
