"""The bound on how long one request may search."""

from collections.abc import Callable

STEPS_PER_REQUEST = 500_000
STEPS_PER_BOX = 4  # a step is about the work of looking at one reading; choosing and adding a box takes more
_STEPS_BETWEEN_PAUSES = 10_000


class OutOfSteps(Exception):
    pass


class Budget:
    """It counts steps, not time, so that every process gives the same answer."""

    def __init__(self, steps: int = STEPS_PER_REQUEST, pause: Callable[[], None] = lambda: None) -> None:
        """`pause` is called now and then, so that a long search can let other work run."""
        self._steps = steps
        self._pause = pause

    def spend(self, steps: int) -> None:
        if self._steps % _STEPS_BETWEEN_PAUSES < steps:
            self._pause()
        self._steps -= steps
        if self._steps < 0:
            raise OutOfSteps
