"""What a run leaves behind, for programs and for people."""
