"""Typed LLM-as-judge evaluators."""
