"""The sponsor's report: one document, made from a review, which the page and the Word file both show."""
