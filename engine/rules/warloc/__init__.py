"""WARLOC, the defence of Seoul (Pavek and Starken, Naval Postgraduate School). Rule numbers are its appendix B's."""
