"""GMAN (Yuan et al., IJCAI 2020), its ablations, and the baselines of its paper.

A case becomes a `Document`, a `Scorer` turns documents into log-odds, and `GmanModel` gives the
answer its reasons. `fitting` learns all of them; `kinds` says which parts each kind has.
"""
