"""Generate with several candidates, grade them, and compare."""
