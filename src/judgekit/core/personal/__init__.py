"""Finding personal data and secrets by their patterns and checksums, in time linear in the text."""
