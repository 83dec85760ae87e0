"""`local-large`: an instruction model, read by its probabilities. Importing it loads no torch."""

from judgekit.local.large.answers import answer, measure
from judgekit.local.large.model import MODEL, VERSION, Large

__all__ = ["MODEL", "VERSION", "Large", "answer", "measure"]
