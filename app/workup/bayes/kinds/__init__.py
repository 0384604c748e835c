"""The `Model` classes, which join a network to its text factors."""
