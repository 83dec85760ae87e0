"""The second way of judging: linear heads on the frozen model's hidden states.

Folders in format version 2 hold weights for exactly these features, so nothing here may change
what it computes.
"""
