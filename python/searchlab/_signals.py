"""Ctrl-C while the engine works."""

from __future__ import annotations

import contextlib
import os
import signal
import threading
from collections.abc import Iterator

from . import _core


@contextlib.contextmanager
def interruptible() -> Iterator[None]:
    """Python handles a signal only between two steps of its main thread, which is deep in the engine. But it
    writes the signal's number to a pipe at once, so another thread can tell the engine to stop."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard, told = os.pipe()
    os.set_blocking(told, False)
    before = signal.set_wakeup_fd(told)
    watcher = threading.Thread(target=_watch, args=(heard, before), daemon=True)
    watcher.start()
    try:
        yield
    finally:
        signal.set_wakeup_fd(before)
        # A forked child may hold the pipe open, so a 0 ends the watch.
        os.write(told, b"\0")
        os.close(told)
        watcher.join()


def _watch(heard: int, before: int) -> None:
    with open(heard, "rb", buffering=0) as pipe:
        while (number := pipe.read(1)) not in (b"", b"\0"):
            if number[0] == signal.SIGINT:
                _core.interrupt()
            # An event loop, such as a notebook's, was listening before.
            with contextlib.suppress(OSError):
                os.write(before, number)
