"""GMAN (Yuan et al., IJCAI 2020), its ablations, and the baselines of its paper.

    case → inputs.Document → network (+ linear) → calibration → probabilities

`scorer` runs those steps, `explanation` gives the reasons, and `fitting` learns the parts. `kinds`
says which parts each kind has. On data with little text, the kind `gman` is a `table` model.
"""
