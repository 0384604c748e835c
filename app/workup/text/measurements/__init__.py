"""Reads vital signs and laboratory values, which docs/measurements.md describes.

`labels` finds what may name a quantity, `links` crosses the words after it, `amounts` reads the
number and unit, and `scanner` pairs label with amount. `temperature` finds the readings that need
no label. `mentions` has the context rules judge the values, and `results` interprets them and picks
the presenting ones. `given` reads those in a case's `findings`.
"""
