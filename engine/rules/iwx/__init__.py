"""RAND's Information Warfighter Exercise (IWX) wargame."""
