"""Bayesian networks over findings and text, after Rabaey et al. (arXiv 2403.09481).

    spec → inference → text → paper | fused → kinds

`spec` reads the structure, and `inference` counts its tables and infers exactly. `text` turns a
note into features, of which `paper` and `fused` each make factors. `kinds` puts these together.

In shapes, a row is a case. A cell is one combination of the states of some nodes, and a
configuration is a cell of a node's parents.
"""
