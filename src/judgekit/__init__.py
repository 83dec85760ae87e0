"""Typed LLM-as-judge evaluators."""

import lazy_loader

# The public names are listed in __init__.pyi. Each loads on first use, so importing is cheap.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
