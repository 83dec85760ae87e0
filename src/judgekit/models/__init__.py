"""Chat models, and the retry, pacing, cache and cost that they share."""
