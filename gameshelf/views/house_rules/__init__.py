"""House rules: the form, and rules files from elsewhere."""
