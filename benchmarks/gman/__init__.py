"""The GMAN paper's comparison on public data, and checks of the shipped Chinese model."""
