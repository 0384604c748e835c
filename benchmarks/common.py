"""What the benchmarks share with the recipes."""

from models.recipes.console import markdown_table, parser

__all__ = ["markdown_table", "parser"]
