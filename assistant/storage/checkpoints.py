"""Moving saved lines from the write-ahead log into the file, so that it is whole by itself."""

import sqlite3
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_DELAY = 0.1  # seconds, in which the reply goes out and a script's next lines join the log


class Checkpoints:
    """A save waits only for the log. The rest is done just afterwards, on another thread."""

    def __init__(self, db: sqlite3.Connection) -> None:
        db.execute("PRAGMA journal_mode = WAL")
        self.failed = False  # the file is behind its log, and stays so until the next save
        self._db: sqlite3.Connection | None = db
        self._users = 0  # counted, since a read of the journal may be left and resumed
        self._turn, self._due = threading.RLock(), threading.Event()
        self.make()
        # A weak reference, so that a table that is dropped unclosed still lets go of its file.
        follow = weakref.WeakMethod(self.make), self._due
        threading.Thread(target=_follow, args=follow, daemon=True).start()
        weakref.finalize(self, self._due.set)

    @contextmanager
    def put_off(self) -> Iterator[None]:
        """For any other use of the connection, which two threads must not have at once."""
        with self._turn:
            self._users += 1
        try:
            yield
        finally:
            with self._turn:
                self._users -= 1

    def make_soon(self) -> None:
        self._due.set()

    def make(self) -> None:
        """The log is left empty, so that a synced folder has no stale one to bring back."""
        with self._turn:
            if self._users or not self._db:
                return
            self._due.clear()
            try:
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            except sqlite3.Error:
                self.failed = True

    def stop(self) -> None:
        """Closing the connection makes the last one."""
        with self._turn:
            self._db = None


def _follow(method: weakref.WeakMethod[Callable[[], None]], due: threading.Event) -> None:
    while due.wait():
        time.sleep(_DELAY)
        if (make := method()) is None:
            return
        make()
        del make
