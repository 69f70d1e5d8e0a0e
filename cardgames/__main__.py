"""The process: what `cardgames` and `python -m cardgames` run."""

import gc
import signal
import sys


def main() -> None:
    # A turn is mostly imports, and collecting during them or at exit would add two fifths to it.
    # Only a long run allocates enough to reach this threshold.
    gc.set_threshold(500_000)
    _end_quietly_on_signals()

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


def _end_quietly_on_signals() -> None:
    """Stopping anywhere is safe: SQLite undoes an unfinished write at the next opening."""
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:  # as in a script's background job
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)


if __name__ == "__main__":
    main()
