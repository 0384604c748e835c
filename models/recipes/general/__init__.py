"""Fits, compiles and scores `general`."""
