"""The script adapter: plays a text file on a virtual clock."""
