"""What runs inside a helper. It imports little, so that a helper stays small."""

import traceback

from scorepad.api.exchange import Failure, Job, Value
from scorepad.problems import Problem
from scorepad.processes import limited
from scorepad.sheets.unpacking.isolation import may_fall
from scorepad.sheets.unpacking.limits import PHOTO_MEMORY_BYTES
from scorepad.sheets.unpacking.pictures import is_the_photo_helper

MEMORY_BYTES = 600 * 2**20
CPU_SECONDS = 60


def do(job: Job[Value]) -> Value:
    may_fall.set(True)
    is_the_photo_helper.set(job.reads_photos)
    try:
        with limited(MEMORY_BYTES + PHOTO_MEMORY_BYTES * job.reads_photos, CPU_SECONDS):
            return job.work(*job.arguments)
    except Problem:
        raise
    except BaseException as error:  # a panic in a compiled library is no Exception
        raise Failure(type(error).__name__, "".join(traceback.format_tb(error.__traceback__))) from None
