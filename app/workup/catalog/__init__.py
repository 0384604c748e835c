"""Checkpoints, and finding and loading them by name."""
