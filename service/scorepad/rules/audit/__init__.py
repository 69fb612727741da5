"""Whether some legal game leads to a scorecard.

Each box gets its readings, the ways in which it can have been played (`readings`, `boxes`). The rules of order strike
some out (`order`). What is left to decide is which boxes were extra rolls (`schedules`, `extras`).
"""

from scorepad.rules.audit.budget import Budget
from scorepad.rules.audit.verdict import audit

__all__ = ["Budget", "audit"]
