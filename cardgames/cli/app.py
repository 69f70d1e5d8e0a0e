"""The command line as a whole: its options, its list of commands, and how a refusal ends it."""

import shutil
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_group

from cardgames import __version__
from cardgames.errors import Refusal

# Each command with the module that holds it, in the order and under the headings of the help.
SECTIONS = {
    "Play": {"play": "play", "rules": "rules"},
    "One turn at a time": {"new": "new", "guess": "turns", "draw": "turns", "status": "turns"},
    "Coach": {"hint": "coach", "odds": "coach", "review": "coach"},
    "Records": dict.fromkeys(("history", "stats", "abandon", "delete"), "records"),
    "Backup": {"export": "transfer", "import": "transfer"},
}
MODULES = {name: module for section in SECTIONS.values() for name, module in section.items()}


class Commands(TyperGroup):
    """Loads a command only when it is asked for, so that a turn pays for no other."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(MODULES)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.commands:
            # For an unknown name, load them all: Typer suggests the nearest.
            for module in {MODULES[cmd_name]} if cmd_name in MODULES else set(MODULES.values()):
                holder = typer.Typer(rich_markup_mode=None)
                holder.add_typer(import_module(f"cardgames.cli.{module}").app)
                self.commands.update(get_group(holder).commands)
        return self.commands.get(cmd_name)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return super().parse_args(ctx, [*args[1:], "--help"] if args[:1] == ["help"] else args)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for heading, names in SECTIONS.items():
            rows = [(f"{n:7}", self.get_command(ctx, n).get_short_help_str(80)) for n in names]
            with formatter.section(heading):
                formatter.write_dl(rows)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            from cardgames.cli.desk import desk_of

            desk_of(ctx).complain(refusal)
            raise typer.Exit(1) from None


app = typer.Typer(
    name="cardgames",
    cls=Commands,
    rich_markup_mode=None,  # no boxes, which a pipe or a screen reader would have to wade through
    pretty_exceptions_enable=False,  # they would print local variables, a seed among them
    context_settings={
        "help_option_names": ["--help", "-h"],
        "terminal_width": min(shutil.get_terminal_size().columns, 80) - 1,
    },
    epilog="\b\nTo start, for example:\n  cardgames play",
)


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
