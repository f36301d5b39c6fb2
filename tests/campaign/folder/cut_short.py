"""Run a tenpaces command, and do something to its own process at a chosen moment.

    python -m tests.campaign.folder.cut_short FATE MOMENT ARGUMENT...

FATE is `die`, or `wait` (for a line on standard input). MOMENT is `before commit`, `mid commit` or
`after commit`, of the first transaction that writes; or one of Python's audit events, a space, and a
pattern for its path, such as `open *gm.html`. With the FATE `limit` or `limit and die`, MOMENT is the
number of bytes that no file may grow past.
"""

import os
import signal
import sys
from fnmatch import fnmatch

from sqlalchemy import Engine, event
from sqlalchemy.engine.default import DefaultDialect

from processor.cli import main

KILLED = 99


def die():
    os._exit(KILLED)  # like a kill, it runs no cleanup and flushes nothing


def wait():
    print("waiting", flush=True)
    sys.stdin.readline()


def at_commit(moment, fate):
    commit = DefaultDialect.do_commit

    def do_commit(self, connection):
        DefaultDialect.do_commit = commit
        if moment != "after commit":
            fate()
        commit(self, connection)
        if moment == "after commit":
            fate()

    DefaultDialect.do_commit = do_commit
    if moment == "mid commit":
        # With no cache, pages reach campaign.db early, so that it is left half written.
        event.listen(Engine, "connect", lambda connection, _: connection.execute("PRAGMA cache_size = 1"))


def at_event(moment, fate):
    wanted, pattern = moment.split(" ", 1)

    def hook(name, details):
        if name == wanted and not isinstance(details[0], int) and fnmatch(os.fspath(details[0]), pattern):
            fate()

    sys.addaudithook(hook)


def limit(size, fatal):
    import resource

    sys.dont_write_bytecode = True
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL if fatal else signal.SIG_IGN)


if __name__ == "__main__":
    fate, moment, *arguments = sys.argv[1:]
    if fate.startswith("limit"):
        limit(int(moment), fatal=fate == "limit and die")
    else:
        (at_commit if moment.endswith(" commit") else at_event)(moment, {"die": die, "wait": wait}[fate])
    main(arguments)
