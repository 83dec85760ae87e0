"""How far a judge can be trusted: measured, corrected and improved with labels."""
