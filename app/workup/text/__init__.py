"""Reading clinical text: sections, findings, their context, tokens and sentence embeddings."""
