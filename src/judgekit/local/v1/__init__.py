"""The first way of judging: a few entailment scores, weighed by a regression.

Folders in format version 1 hold weights for exactly these features, so nothing here may change
what it computes. It also serves entailment models other than the default one, because it reads
only their scores. `shipped` holds the calibrations that those models start from.
"""

from pathlib import Path

SHIPPED = Path(__file__).with_name("shipped")
