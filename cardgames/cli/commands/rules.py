"""`rules`: how to play."""

from typing import Annotated

import typer

from cardgames.cli import options
from cardgames.cli.context import Context
from cardgames.cli.terminal.output import show
from cardgames.games.kinds import Kind
from cardgames.views.rules import how_to_play


def rules(
    ctx: typer.Context,
    kind: Annotated[Kind | None, options.argument("guess|draw", **options.one_of(Kind))] = None,
    db: options.Db = None,
) -> None:
    """Explain how to play."""
    for number, each in enumerate([kind] if kind else Kind):
        if number:
            show("")
        show(*how_to_play(each), Context(ctx).command("Start", "play", each))
