"""Ways to turn a row into a few numbers.

Fitted folders hold weights for these features, so a feature keeps its meaning for good: a better
one gets a new name. Scores are log-odds.
"""
