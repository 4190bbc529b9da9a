"""What IWX adds to the after-action review, read from the record of events alone."""
