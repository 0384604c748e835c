"""From cases to answers. Start at `pipeline`."""
