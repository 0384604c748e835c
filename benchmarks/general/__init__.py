"""Measures `general` and the routing that rests on it."""
