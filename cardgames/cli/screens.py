"""A game's screens, put together from the views. Single commands and `play` share them."""

from cardgames import cli, formats, views
from cardgames.cli import next_steps
from cardgames.cli.context import Context
from cardgames.games.game import Game
from cardgames.games.public import PublicDrawGame, public


def show_game(context: Context, game: Game) -> None:
    context.report(
        text=lambda: [*overview(context, game), *next_steps.after(context, game)],
        json=lambda: formats.documents.game(public(game)),
    )


def overview(context: Context, game: Game) -> "views.layout.View":
    yield views.game.heading(public(game))
    yield from _standing(context, game)


def _standing(context: Context, game: Game) -> "views.layout.View":
    shown = public(game)
    if isinstance(shown, PublicDrawGame):
        return views.draw.standing(shown)
    return cli.coaching.ending(context, game) if game.over else views.guess.standing(shown)


def turn(context: Context, before: Game, after: Game) -> "views.layout.View":
    shown = public(after)
    if isinstance(shown, PublicDrawGame):
        yield from views.draw.turn(shown, len(before.cards))
        return
    yield from views.guess.answer(shown)
    if after.over:
        yield from cli.coaching.ending(context, after)
    else:
        yield ""
        yield from views.guess.standing(shown, just_answered=True)


def move_by_move(context: Context, game: Game) -> "views.layout.View":
    shown = public(game)
    yield views.game.heading(shown)
    yield from views.game.times_and_marks(shown)
    if isinstance(shown, PublicDrawGame):
        moves = list(views.draw.move_by_move(shown))
    else:
        moves = list(views.guess_summary.move_by_move(shown))
        if moves and not game.over:
            moves += ["", views.guess_summary.level_table(shown.position)]
    if moves:
        yield from ("", *moves)
    yield ""
    yield from _standing(context, game)
    yield from next_steps.after(context, game, play_again=False)
    if game.over:
        yield next_steps.same_deal(context, game)
