"""Asking the player. Ctrl-C raises KeyboardInterrupt; the end of input raises EOFError."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import typer

from cardgames.cli import interrupts
from cardgames.cli.desk import Desk, write
from cardgames.errors import BadInput, Refusal

MAX_LINE = 10_000
QUIT = ("quit", "exit")
ANSWERS = {"y": True, "yes": True, "n": False, "no": False, "q": False}

T = TypeVar("T")


def on_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def line(desk: Desk, prompt: str) -> str:
    with _waiting(desk, prompt) as last:
        if on_terminal():
            if desk.screen.art:  # line editing writes escape codes
                with suppress(ImportError):  # Windows consoles edit lines by themselves
                    import readline  # noqa: F401
            return input(last).strip()
        write(last)
        text = sys.stdin.readline(MAX_LINE + 1)
        if not text:
            raise EOFError
        write("\n")
    if len(text) > MAX_LINE:
        raise Refusal(f"A line of input is longer than {MAX_LINE:,} characters. Send shorter ones.")
    return text.strip()


def key(desk: Desk, prompt: str) -> str:
    """One press, however many characters it sends; from a pipe, one line."""
    if not sys.stdin.isatty():
        return line(desk, prompt)
    with _waiting(desk, prompt) as last:
        write(last)
        pressed = typer.getchar()
    write("\n")
    # Ctrl-C and Ctrl-D get this far only when they arrive together with another key.
    if "\x03" in pressed:
        raise KeyboardInterrupt
    if not pressed or "\x04" in pressed:
        raise EOFError
    if pressed == "\x1a" and hasattr(signal, "SIGTSTP"):  # Ctrl-Z
        signal.raise_signal(signal.SIGTSTP)
        return key(desk, prompt)
    return pressed[0]  # of an arrow key, or of a key held down


@contextmanager
def _waiting(desk: Desk, prompt: str) -> Iterator[str]:
    """Show all but the last line of a wrapped prompt, and give that one to be shown."""
    *first, last = desk.screen.wrap(prompt)
    desk.show(first)
    try:
        with interrupts.raising():
            yield last + " "
    except (EOFError, KeyboardInterrupt):
        write("\n")
        raise


@contextmanager
def leaving_with(desk: Desk, farewell: str) -> Iterator[None]:
    """If the player walks away from a prompt, say `farewell` and end the command."""
    try:
        yield
    except (EOFError, KeyboardInterrupt) as reason:
        desk.show([farewell])
        raise typer.Exit(0 if isinstance(reason, EOFError) else interrupts.INTERRUPTED) from None


def ask(desk: Desk, question: str, default: str, read: Callable[[str], T]) -> T:
    """Ask until `read` takes the answer. Enter gives the default."""
    while True:
        answer = line(desk, f"{question} [{default}]:")
        if answer.lower() in QUIT:
            raise EOFError
        try:
            return read(answer or default)
        except BadInput as refusal:
            desk.complain(refusal)


def choose(desk: Desk, question: str, default: str, choices: dict[str, T], hint: str) -> T:
    def read(answer: str) -> T:
        if answer.lower() not in choices:
            raise BadInput(f"Type {hint}.")
        return choices[answer.lower()]

    return ask(desk, question, default, read)


def confirm(desk: Desk, question: str) -> bool:
    """The end of input is a no."""
    try:
        return choose(desk, f"{question} (y/n)", "n", ANSWERS, "y or n")
    except EOFError:
        return False


def insist(desk: Desk, question: str) -> None:
    if not confirm(desk, question):
        raise Refusal("Nothing was changed.")
