"""From files and frames, as people have them, to samples."""
