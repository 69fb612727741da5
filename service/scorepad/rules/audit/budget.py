"""The bound on how long one request may search."""

STEPS_PER_REQUEST = 500_000
STEPS_PER_PLAYOUT = 250_000
STEPS_PER_BOX = 4  # a step is about the work of looking at one reading; choosing and adding a box takes more


class OutOfSteps(Exception):
    """The audit then settles for bounds."""


class TooLong(Exception):
    """The caller's patience is up, and it gets no answer at all."""


class Budget:
    """It counts steps, not time, so that every process gives the same answer."""

    def __init__(self, steps: int = STEPS_PER_REQUEST, patience: int | None = None) -> None:
        self._steps = steps
        self._too_long_at = None if patience is None else steps - patience

    @property
    def is_impatient(self) -> bool:
        return self._too_long_at is not None

    def spend(self, steps: int) -> None:
        self._steps -= steps
        if self._too_long_at is not None and self._steps < self._too_long_at:
            raise TooLong
        if self._steps < 0:
            raise OutOfSteps


class Share(Budget):
    """A part of a request's budget, so that one hard card leaves steps for the others."""

    def __init__(self, whole: Budget, steps: int) -> None:
        super().__init__(steps)
        self._whole = whole

    def spend(self, steps: int) -> None:
        super().spend(steps)
        self._whole.spend(steps)
