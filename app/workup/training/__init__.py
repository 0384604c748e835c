"""Reading a site's data files; training, evaluating and batch-scoring models on them."""
