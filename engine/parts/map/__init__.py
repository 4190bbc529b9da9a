"""A map with tokens on it, what each side believes of them, and what people draw."""
