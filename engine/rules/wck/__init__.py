"""The Wargame Construction Kit, by Michael Markowitz, Christopher Weuve and Peter Perla of CNA."""
