"""Asking the player. Leaving raises EOFError, and a signal raises `Stopped`."""

import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TypeVar

import typer

from cardgames.cli.terminal import signals
from cardgames.cli.terminal.output import show
from cardgames.cli.terminal.streams import can_ask, is_terminal, write
from cardgames.errors import BadInput, Refusal, check_is_text
from cardgames.views import console
from cardgames.views.layout import Part

MAX_LINE = 10_000
QUIT = ("quit", "i quit", "exit", "stop")
YES_OR_NO = {"y": True, "yes": True, "n": False, "no": False}
CTRL_C, CTRL_D, CTRL_Z, ESCAPE = "\x03", "\x04", "\x1a", "\x1b"

T = TypeVar("T")


class BadPipe(Refusal):
    """It is not worth asking again, since the next line is the answer to something else."""

    code = BadInput.code


def line(prompt: str) -> str:
    answer = _wait(prompt, _edited_line if can_ask() else _piped_line).strip()
    if as_words(answer) in QUIT:
        raise EOFError
    return answer


def as_words(answer: str) -> str:
    """So that "I give up!" is the same as "i give up"."""
    return " ".join(answer.lower().rstrip(".!").split())


def key(prompt: str) -> str:
    """One press, however many characters it sends; from a pipe, one line."""
    return _wait(prompt, _pressed_key) if is_terminal(sys.stdin) else line(prompt)


def ask(question: str, default: str, read: Callable[[str], T]) -> T:
    """Ask until `read` takes the answer. Enter gives the default, if there is one."""
    while True:
        answer = line(f"{question} [{default}]:" if default else f"{question}:")
        if answer.lower() == "q":  # which at the guess prompt would be half a Queen
            raise EOFError
        try:
            return read(answer or default)
        except BadInput as refusal:
            show(str(refusal), error=True)


def choose(question: str, default: str, choices: Mapping[str, T], expected: str) -> T:
    def read(answer: str) -> T:
        if answer.lower() not in choices:
            raise BadInput(f"Type {expected}.")
        return choices[answer.lower()]

    return ask(question, default, read)


def yes_or_no(question: str, default: str = "") -> bool:
    return choose(f"{question} (y/n)", default, YES_OR_NO, "y or n")


def confirm(question: str) -> bool:
    """The end of input is a no."""
    try:
        return yes_or_no(question, "n")
    except EOFError:
        return False


@contextmanager
def leaving_with(farewell: Part) -> Iterator[None]:
    """If the player leaves or the program is stopped, say `farewell` and end the command."""
    try:
        with signals.unwinding():
            yield
    except EOFError:
        show(farewell)
        raise typer.Exit from None
    except signals.Stopped:
        with suppress(OSError):  # the window may be gone
            show(farewell)
        raise


def _wait(prompt: str, read: Callable[[str], str]) -> str:
    """However the wait ends, `read` unwinds, which gives the terminal back as it was."""
    while True:
        *first, last = console.wrap(prompt, sys.stdout, is_terminal(sys.stdout))
        show(*first)
        try:
            with signals.unwinding(), signals.suspendable():
                return read(last + " ")
        except signals.Suspended:
            write("\n")
            signals.suspend()
        except (EOFError, signals.Stopped):
            with suppress(OSError):  # the window may be gone
                write("\n")
            raise


def _edited_line(prompt: str) -> str:
    if not console.is_plain():  # line editing writes escape codes
        with suppress(ImportError):  # Windows consoles edit lines by themselves
            import readline

            # The editor of macOS and of some other builds would read a closed window for ever.
            if "libedit" in str(readline.__doc__):
                with signals.ending_on_hangup():
                    return input(prompt)
    return input(prompt)


def _piped_line(prompt: str) -> str:
    write(prompt)
    text = sys.stdin.readline(MAX_LINE + 1)
    if not text:
        raise EOFError
    write("\n")
    if len(text) > MAX_LINE:
        raise BadPipe(f"A line of input is over {MAX_LINE:,} characters. Send shorter ones.")
    check_is_text(text.strip(), BadPipe, sys.stdin.encoding)
    return text.removeprefix("\ufeff")  # PowerShell starts a pipe with one


def _pressed_key(prompt: str) -> str:
    write(prompt)
    try:
        pressed = typer.getchar()
    except KeyboardInterrupt:
        pressed = CTRL_C
    # Keys that are pressed together, or held down, arrive together.
    if not pressed or CTRL_D in pressed:
        raise EOFError
    if CTRL_C in pressed:
        raise signals.Stopped(signal.SIGINT)
    if CTRL_Z in pressed:
        raise signals.Suspended
    write("\n")
    arrow_key = pressed.startswith(ESCAPE) and pressed.strip(ESCAPE)
    return pressed if arrow_key else pressed[0]
