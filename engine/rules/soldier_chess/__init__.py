"""Soldier Chess, after Neil A. Garra's book (The S2 Company, 2005). Section numbers are the book's.

Its sample edition leaves out chapters 2 to 6, so whatever is marked "house rule" is our own design.
"""
