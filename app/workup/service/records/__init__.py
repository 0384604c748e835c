"""Writing answers to the record, and reading them back."""
