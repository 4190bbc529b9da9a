"""A view in, a picture or document out."""

from config import released

released.install()
