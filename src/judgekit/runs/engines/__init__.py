"""Where a run's jobs are carried out. Each engine is a module with `execute(run)`."""
