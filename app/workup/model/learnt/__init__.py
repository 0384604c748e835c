"""The schema of a kind that has no network to declare one, as worked out from its data."""
