"""`rules`: how to play."""

from typing import Annotated

import typer

from cardgames.cli.desk import desk_of
from cardgames.cli.options import example, one_of
from cardgames.games.shared import Kind
from cardgames.views.rules import how_to_play

app = typer.Typer()


@app.command(epilog=example("rules guess"))
def rules(
    ctx: typer.Context,
    kind: Annotated[
        Kind | None, typer.Argument(metavar="guess|draw", **one_of(Kind), hidden=True)
    ] = None,
) -> None:
    """Explain how to play."""
    desk = desk_of(ctx)
    desk.show(how_to_play(kind, desk.screen))
