"""Reading text with no model: its structure, its words and its language."""
