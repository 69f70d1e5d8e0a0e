"""The process: what `cardgames` and `python -m cardgames` run."""

import atexit
import gc
import os
import sys
from collections.abc import Callable
from types import FunctionType


def main() -> None:
    # A turn is mostly imports, and collecting during them or at exit would add a quarter to it.
    # Only a long run allocates enough to reach this threshold.
    gc.set_threshold(500_000)
    try:
        _end_quietly_on_signals()
    except KeyboardInterrupt:
        sys.exit(130)

    from cardgames.cli.app import run
    from cardgames.cli.terminal import streams

    streams.prepare()
    try:
        run(sys.argv[1:])
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        if isinstance(error, OSError):  # those of the database and of files are refusals by now
            streams.discard_output()
            sys.exit(f"The output could not be written ({error.strerror}). Any move made is saved.")
        # Its message or a traceback could hold a seed.
        sys.exit(
            f"cardgames met an unexpected {type(error).__name__}. "
            "To see it in full for a bug report, run the command again with PYTHONDEVMODE=1."
        )
    finally:
        gc.freeze()


def command() -> None:
    """The installed command. It spares a turn the 3% that Python takes to free every module."""
    try:
        _with_room_on_the_stack(main)()
    except SystemExit as ending:
        if ending.code:
            raise
        atexit._run_exitfuncs()
        sys.stdout.flush()
        os._exit(0)


def _with_room_on_the_stack(function: Callable[[], None]) -> Callable[[], None]:
    """Python maps its call stack 16 KB at a time, and imports cross those edges hundreds of times.

    One big frame gets a block that all the later ones fit in, which saves up to 3% of a command.
    """
    return FunctionType(function.__code__.replace(co_stacksize=2**15), function.__globals__)


def _end_quietly_on_signals() -> None:
    """Stopping anywhere is safe: SQLite undoes an unfinished write at the next opening."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)


if __name__ == "__main__":
    main()
