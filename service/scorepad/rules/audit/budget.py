"""The bound on how long one request may search."""

STEPS_PER_REQUEST = 500_000
STEPS_PER_PLAYOUT = 250_000
STEPS_PER_BOX = 4  # a step is about the work of looking at one reading; choosing and adding a box takes more


class OutOfSteps(Exception):
    """The request has no steps left, so the audit checks only bounds."""


class TooLong(Exception):
    """The work is more than may be done on the server's event loop. The request is started again in a helper."""


class Budget:
    """How much searching is left. It counts steps, not time, so that every process gives the same answer.

    With `quick_steps`, spending more than so many raises `TooLong`.
    """

    def __init__(self, steps: int = STEPS_PER_REQUEST, quick_steps: int | None = None) -> None:
        self._steps = steps
        self._too_long_at = None if quick_steps is None else steps - quick_steps

    @property
    def must_be_quick(self) -> bool:
        return self._too_long_at is not None

    def spend(self, steps: int) -> None:
        self._steps -= steps
        if self._too_long_at is not None and self._steps < self._too_long_at:
            raise TooLong
        if self._steps < 0:
            raise OutOfSteps


class BudgetShare(Budget):
    """A part of a request's budget, so that one hard card leaves steps for the others."""

    def __init__(self, whole: Budget, steps: int) -> None:
        super().__init__(steps)
        self._whole = whole

    def spend(self, steps: int) -> None:
        super().spend(steps)
        self._whole.spend(steps)
