"""The logistic regression that the kind `gman` adds to the network."""
