"""A view in, a picture or document out."""
