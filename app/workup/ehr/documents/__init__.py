"""The text of clinical documents: plain, HTML, RTF and C-CDA."""
