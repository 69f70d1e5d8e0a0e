"""Deals met before, which make a game practice."""

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from cardgames.games.deck import Deal
from cardgames.games.shared import Kind, Status
from cardgames.store.models import DeletedDealRow, GameRow, PlayerRow


def mark_repeats(db: Connection, added: ColumnElement[bool], spoiling: bool = False) -> None:
    """Of a player's games on one deal, only the earliest can count.

    With `spoiling`, neither can an unfinished one: the added game may show its hidden cards.
    """
    deal = (GameRow.kind, GameRow.seed, PlayerRow.name_key)
    earliest = (GameRow.started_at, GameRow.met_before, GameRow.id)
    repeat = func.row_number().over(partition_by=deal, order_by=earliest) > 1
    if spoiling:
        repeat |= (func.count().over(partition_by=deal) > 1) & (GameRow.status == Status.PLAYING)
    seeds = select(GameRow.seed).where(added).correlate(None)
    games = select(GameRow.id, repeat.label("repeat")).join(PlayerRow)
    judged = games.where(GameRow.seed.in_(seeds)).subquery()
    db.execute(
        update(GameRow)
        .where(GameRow.id.in_(select(judged.c.id).where(judged.c.repeat)))
        .where(GameRow.deal != Deal.CHOSEN)  # practice already
        .values(met_before=True, practice=True)
    )


def remember_deal(db: Connection, game_id: int) -> None:
    """For a game about to be deleted. No daily deal will ever have a random seed."""
    seed = select(GameRow.seed).where(
        GameRow.id == game_id,
        GameRow.kind == Kind.GUESS,
        GameRow.deal != Deal.RANDOM,
        func.typeof(GameRow.seed) == "integer",  # or the game is damaged
    )
    db.execute(insert(DeletedDealRow).prefix_with("OR IGNORE").from_select(["seed"], seed))


def was_deleted(db: Connection, seed: int) -> bool:
    return db.scalar(select(DeletedDealRow.seed).where(DeletedDealRow.seed == seed)) is not None
