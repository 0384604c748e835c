"""Measures the triage."""
