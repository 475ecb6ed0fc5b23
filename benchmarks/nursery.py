"""Quick restarts for `make chaos`. One process imports Bluffhouse, and forks each `bluffhouse run` anew.

Importing is most of a start. All the rest, from the settings to the database, is done by every fork.
"""

import gc
import os
import signal
from importlib import import_module

START, KILL = signal.SIGUSR1, signal.SIGUSR2
SIGNALS = {START, KILL, signal.SIGTERM, signal.SIGINT, signal.SIGCHLD}
KILLED = "The fork was killed.\n"


def fork(command):
    if pid := os.fork():
        return pid
    signal.pthread_sigmask(signal.SIG_UNBLOCK, SIGNALS)
    raise SystemExit(command.main([]))


def main():
    """Ends when told to, or when a fork stops by itself."""
    signal.pthread_sigmask(signal.SIG_BLOCK, SIGNALS)
    command = import_module("bluffhouse.commands.run")
    gc.freeze()
    child = fork(command)
    while (order := signal.sigwait(SIGNALS)) not in (signal.SIGTERM, signal.SIGINT):
        if order == START:
            child = fork(command)
        elif order == KILL:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            child = None
            print(KILLED, end="", flush=True)
        elif child and os.waitpid(child, os.WNOHANG)[0]:
            return
    if child:
        os.kill(child, signal.SIGTERM)
        os.waitpid(child, 0)


if __name__ == "__main__":
    main()
