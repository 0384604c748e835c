"""Bayesian networks over findings and text, after Rabaey et al. (arXiv 2403.09481).

A `spec` gives the structure, a `network` adds the tables, and `junction` infers exactly. Each
kind of model supplies only the factors that the text contributes.
"""
