"""Typed LLM-as-judge evaluators."""

# This cannot be imported after the main thread has returned, and a server's threads may need it.
import concurrent.futures.thread as _  # noqa: F401

import lazy_loader

# The public names are listed in __init__.pyi. Each loads on first use, so importing is cheap.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
