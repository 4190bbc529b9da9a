"""The matrix game, which Chris Engle invented, with the methods of Tom Mouat's Practical Advice on Matrix Games."""
