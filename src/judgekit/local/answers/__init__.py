"""From what a model reads to the answer that an evaluator expects."""
