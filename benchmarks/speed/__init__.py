"""Workup's speed and memory, beside the obvious stack's."""
