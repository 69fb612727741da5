"""Whether some legal game leads to a scorecard.

`verdict` takes the steps in turn. Each box gets its readings, the ways in which it can have been played (`readings`,
`boxes`). The rules of order strike some out (`order`, `sequences`). `settle` decides which boxes were extra rolls: it
tries each order of play that matters (`schedules`), and takes the reading that scores most (`choices`). `proofs` says
for which rules all this is exact. Any other card is played out (`candidates`, `playouts`). `rolls` counts spare rolls.

`slips` then seeks the one value that would put a faulty card right.
"""

from scorepad.rules.audit.budget import Budget
from scorepad.rules.audit.slips import audit_with_suggestions
from scorepad.rules.audit.verdict import audit

__all__ = ["Budget", "audit", "audit_with_suggestions"]
