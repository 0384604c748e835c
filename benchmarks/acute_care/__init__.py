"""The acute-care models: the model-written cases that they learn from, and their benchmark."""
