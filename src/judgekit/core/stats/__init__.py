"""Intervals, agreement and corrected rates."""
