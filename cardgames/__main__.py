"""The process: what `cardgames` and `python -m cardgames` run."""

import gc
import os
import sys


def main() -> None:
    # A turn is mostly imports, and collecting during them or at exit would add a quarter to it.
    # Only a long run allocates enough to reach this threshold.
    gc.set_threshold(500_000)
    try:
        _end_quietly_on_signals()
    except KeyboardInterrupt:
        sys.exit(130)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # the shell closed it
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        getattr(sys, name).reconfigure(errors="replace")

    from cardgames.cli.app import app

    try:
        app(prog_name="cardgames", windows_expand_args=False)
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        # Its message or a traceback could hold a seed.
        sys.exit(
            f"cardgames met an unexpected {type(error).__name__}. "
            "To see it in full for a bug report, run the command again with PYTHONDEVMODE=1."
        )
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
