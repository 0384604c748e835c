"""The training data of the acute-care models."""
