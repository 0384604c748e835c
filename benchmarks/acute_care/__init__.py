"""Measures the acute-care models."""
