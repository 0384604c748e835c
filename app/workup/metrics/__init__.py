"""Measures of accuracy and of case mix, for training and for monitoring alike."""
