"""Measurements of speed, endurance and balance. `python -m benchmarks --help` lists them."""
