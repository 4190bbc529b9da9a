"""The host, the platform adapters and the command line."""
