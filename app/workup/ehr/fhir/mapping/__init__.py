"""Mapping a visit's resources to the case that a model is given."""
