"""What runs inside a helper. It imports little, so that a helper stays small."""

from scorepad.api.exchange import Failure, Job, Value
from scorepad.problems import Problem
from scorepad.processes import limited
from scorepad.sheets.unpacking.isolation import is_a_helper
from scorepad.sheets.unpacking.limits import PHOTO_MEMORY_BYTES
from scorepad.sheets.unpacking.pictures import is_the_photo_helper

_MEMORY_BYTES = 600 * 2**20
_CPU_SECONDS = 60


def do(job: Job[Value]) -> Value:
    is_a_helper.set(True)
    is_the_photo_helper.set(job.reads_photos)
    try:
        with limited(_MEMORY_BYTES + (PHOTO_MEMORY_BYTES if job.reads_photos else 0), _CPU_SECONDS):
            return job.work(*job.arguments)
    except Problem:
        raise
    except BaseException as error:  # a panic in a compiled library is no Exception
        raise Failure.of(error) from None
