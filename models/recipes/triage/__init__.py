"""Fits the regression that the triage uses."""
