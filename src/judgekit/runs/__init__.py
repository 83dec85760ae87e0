"""Many samples, many evaluators: the runner, its log and its engines."""
