"""The command line as a whole: its own options, and its list of commands."""

import shutil
import sys
from collections.abc import Callable
from typing import Annotated, Any

import typer

from cardgames import __version__
from cardgames.cli import options, program
from cardgames.cli.commands import (
    coach,
    daily,
    history,
    new,
    play,
    player,
    rules,
    stats,
    tidying,
    transfer,
    turns,
)
from cardgames.cli.groups import PlayGroup, RootGroup


def _examples(*lines: str, heading: str = "Example:") -> str:
    # \b keeps the lines from being run together.
    return "\n".join(["\b", heading, *(f"  {program.command_line()} {line}" for line in lines)])


def _add(group: typer.Typer, command: Callable[..., None], *examples: str, **settings: Any) -> None:
    name = command.__name__.removesuffix("_")
    group.command(name, epilog=_examples(*examples), **settings)(command)


app = typer.Typer(
    name=program.NAME,
    cls=RootGroup,
    rich_markup_mode=None,  # no boxes, which a pipe or a screen reader would have to wade through
    pretty_exceptions_enable=False,  # they would print local variables, a seed among them
    add_completion=sys.platform != "win32",  # its installer lowers PowerShell's execution policy
    context_settings={
        "help_option_names": ["--help", "-h"],
        "terminal_width": min(max(shutil.get_terminal_size().columns, 20), 80) - 1,
    },
    epilog=_examples("play", "new guess", heading="To start, for example:"),
)
_add(app, daily.daily, "daily", "daily yesterday")
_add(app, turns.guess, 'guess "Queen of Hearts"', "guess 10s --game 3")
_add(app, turns.draw, "draw", "draw 2")
_add(app, turns.status, "status", "status 3")
_add(app, coach.hint, "hint", "hint 3")
_add(app, coach.odds, "odds", "odds 2")
_add(app, coach.review, "review", "review 3 --all")
_add(app, history.history, "history --levels", "history --since yesterday", "history 1")
_add(app, stats.stats, "stats", "stats Ann")
_add(app, player.player, "player Ann", "player --rename Anne Ann")
_add(app, rules.rules, "rules guess")
_add(app, tidying.abandon, "abandon", "abandon 3 --yes")
_add(app, tidying.delete, "delete 3", "delete 3 --yes")
_add(app, transfer.export, "export backup.jsonl", "export games.csv")
_add(app, transfer.import_, "import backup.jsonl")

# `new` and `play` start a game with the same functions, so they take the same options.
_play = typer.Typer(
    cls=PlayGroup,
    subcommand_metavar="[guess|draw|daily|ID]",
    epilog=_examples("play", "play daily", "play 3"),
)
_new = typer.Typer(
    no_args_is_help=True,
    epilog=_examples("new guess", "new draw Ann Bob"),
)
for _name, _group in (("play", _play), ("new", _new)):
    _guesses = f"{_name} guess --fair", f"{_name} guess --player Ann"
    _add(_group, new.guess, *_guesses, context_settings={"allow_extra_args": True})
    _add(_group, new.draw, f"{_name} draw Ann Bob", f"{_name} draw Ann vs computer")
    app.add_typer(_group, name=_name)
_new.callback()(new.new)
_play.callback(invoke_without_command=True)(play.play)
_add(_play, play.daily, "play daily --player Ann")
_add(_play, play.game, "play 3", hidden=True)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"cardgames {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def root(
    ctx: typer.Context,
    db: options.Db = None,
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    """Two card games for the terminal. Every move is saved."""
    if ctx.invoked_subcommand is None:
        typer.echo(ctx.get_help())


def run(args: list[str]) -> None:
    # A shell knows its completions by the bare name.
    for_a_shell = {"--install-completion", "--show-completion"}.intersection(args)
    name = program.NAME if for_a_shell else program.command_line()
    app(args, prog_name=name, complete_var="_CARDGAMES_COMPLETE")
