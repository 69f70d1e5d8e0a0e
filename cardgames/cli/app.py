"""The command line as a whole: its own options, and its list of commands."""

import shutil
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from cardgames import __version__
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
from cardgames.cli.rewording import Ambiguous, reword


def _examples(*lines: str) -> str:
    # \b keeps the lines from being run together.
    return "\n".join(["\b", "Example:", *(f"  cardgames {line}" for line in lines)])


def _add(group: typer.Typer, command: Callable[..., None], *examples: str) -> None:
    name = command.__name__.removesuffix("_")
    group.command(name, epilog=_examples(*examples))(command)


app = typer.Typer(
    name="cardgames",
    rich_markup_mode=None,  # no boxes, which a pipe or a screen reader would have to wade through
    pretty_exceptions_enable=False,  # they would print local variables, a seed among them
    context_settings={
        "help_option_names": ["--help", "-h"],
        "terminal_width": min(max(shutil.get_terminal_size().columns, 40), 80) - 1,
    },
    epilog="\b\nTo start, for example:\n  cardgames play\n  cardgames new guess",
)
_add(app, turns.guess, 'guess "Queen of Hearts"', "guess 10s --game 3")
_add(app, turns.draw, "draw", "draw --game 2")
_add(app, turns.status, "status", "status 3")
_add(app, daily.daily, "daily", "daily yesterday")
_add(app, player.player, "player Ann", "player --rename Anne Ann")
_add(app, rules.rules, "rules guess")
_add(app, coach.hint, "hint", "hint --game 3")
_add(app, coach.odds, "odds", "odds --game 2")
_add(app, coach.review, "review", "review 3 --all")
_add(app, history.history, "history --status won", "history --since yesterday", "history 1")
_add(app, stats.stats, "stats", "stats --player Ann")
_add(app, tidying.abandon, "abandon", "abandon 3 --yes")
_add(app, tidying.delete, "delete 3", "delete 3 --yes")
_add(app, transfer.export, "export backup.jsonl", "export games.csv")
_add(app, transfer.import_, "import backup.jsonl")

# `new` and `play` start a game with the same functions, so they take the same options.
_new = typer.Typer(
    help="Start a game.", no_args_is_help=True, epilog=_examples("new guess", "new draw Ann Bob")
)
_play = typer.Typer(
    subcommand_metavar="[guess|draw|daily]", epilog=_examples("play", "play daily", "play --game 3")
)
for _name, _group in (("new", _new), ("play", _play)):
    _add(_group, new.guess, f"{_name} guess --rules fair", f"{_name} guess --player Ann")
    _add(_group, new.draw, f"{_name} draw Ann Bob", f"{_name} draw Ann --computers 2")
    app.add_typer(_group, name=_name)
_play.callback(invoke_without_command=True)(play.play)
_add(_play, play.daily, "play daily --player Ann")


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"cardgames {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def root(
    ctx: typer.Context,
    db: Annotated[
        str | None,
        typer.Option(metavar="PATH", help="The database file. CARDGAMES_DB also names it."),
    ] = None,
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    """Two card games for the terminal. Every move is saved."""
    if db == "":
        raise typer.BadParameter("--db needs the path of a file.")
    if ctx.invoked_subcommand is None:
        typer.echo(ctx.get_help())


def run(args: list[str]) -> None:
    try:
        args = reword(args)
    except Ambiguous as doubt:
        typer.echo(doubt, err=True)
        sys.exit(2)
    app(args, prog_name="cardgames")
