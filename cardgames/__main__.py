"""The process: what `cardgames` and `python -m cardgames` run."""

import gc
import io
import sys


def main() -> None:
    # A run is mostly imports. Collecting during them, or at exit, would add a quarter to it.
    gc.disable()
    try:
        _end_quietly_on_signals()
    except KeyboardInterrupt:
        sys.exit(130)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")

    from cardgames.cli.app import app

    try:
        app(prog_name="cardgames", windows_expand_args=False)
    finally:
        gc.freeze()


def _end_quietly_on_signals() -> None:
    """Stopping anywhere is safe: SQLite undoes an unfinished write at the next opening."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)


if __name__ == "__main__":
    main()
