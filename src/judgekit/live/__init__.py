"""Checking a generation before anyone sees it."""
