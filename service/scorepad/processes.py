"""Starting another Python process, and limiting what one may take."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def python_running(module: str) -> tuple[list[str], dict[str, str]]:
    """Returns the command and the environment to run a module.

    It imports what this process would, and nothing from the working folder.
    """
    home = str(Path(__file__).parents[1])  # the working folder may have changed since a relative path led here
    paths = [str(Path(path).absolute()) for path in sys.path if path]
    paths = paths if home in paths else [home, *paths]
    return [_python(), "-P", "-m", module], os.environ | {"PYTHONPATH": os.pathsep.join(paths)}


def _python() -> str:
    """Returns the interpreter's path. A server that embeds Python, as uWSGI does, has its own as `sys.executable`."""
    if Path(sys.executable or "").name.lower().startswith(("python", "pypy")):
        return sys.executable
    names = (f"bin/python{sys.version_info.major}.{sys.version_info.minor}", "Scripts/python.exe", "python.exe")
    found = (Path(prefix, name) for prefix in (sys.prefix, sys.base_prefix) for name in names)
    return str(next(filter(Path.exists, found), sys.executable))


@contextmanager
def limited(more_bytes: int, cpu_seconds: float) -> Iterator[None]:
    """Limits the memory and the processor time of a block.

    Past the memory, an allocation fails. Past the time, SIGPROF ends the process, even in a library's own code.

    Only Linux limits memory, and Windows limits neither.
    """
    if sys.platform == "win32":
        yield
        return
    import resource
    import signal

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    memory = resource.getrlimit(resource.RLIMIT_AS)
    with suppress(ValueError, OSError):  # there is no /proc, or a lower limit stands already
        in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + more_bytes, memory[1]))
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    seconds_left, _ = signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, seconds_left)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, memory)


def hit_a_limit(exit_status: int) -> bool:
    """Tells whether a process ended at one of those limits. A failed allocation in compiled code aborts it."""
    if sys.platform == "win32":
        return exit_status not in (0, 1)
    import signal

    return -exit_status in (signal.SIGABRT, signal.SIGPROF)


def become_a_helper() -> None:
    """Silences this child of a process pool, lowers its priority, and ends it when its parent is gone."""
    import multiprocessing
    import threading

    def follow_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_the_parent, daemon=True).start()
    for stream in (1, 2):  # a stray print must not get into the log
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    os.nice(5)  # on a busy core, small requests come first
    calm_the_collector()


def calm_the_collector() -> None:
    """Makes the garbage collector run less often, as a large request makes many objects and few cycles."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
