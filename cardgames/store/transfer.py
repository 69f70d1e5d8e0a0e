"""Every game out of the database, or many into it, a batch at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from sqlalchemy import Connection, func, select

from cardgames.errors import Damaged, Refusal, quoted
from cardgames.games.game import Game
from cardgames.store.database import Database
from cardgames.store.models import GameRow
from cardgames.store.repeats import mark_repeats
from cardgames.store.rows import (
    BATCH,
    Change,
    read_games,
    write_game,
    write_progress,
)

MAX_COPIES = 100  # of one uid; each line is compared with them all


def count(database: Database) -> int:
    with database.reading() as db:
        return db.scalar(select(func.count()).select_from(GameRow)) or 0


def every_game(database: Database) -> Iterator[Game | Damaged]:
    """In id order. A transaction a batch, so a slow reader keeps nobody from playing."""
    last = 0
    while True:
        query = select(GameRow).where(GameRow.id > last).order_by(GameRow.id).limit(BATCH)
        with database.reading() as db:
            batch = list(read_games(db, query))
        if not batch:
            return
        yield from batch
        last = batch[-1].id


def merge(database: Database, lines: Iterable[tuple[int, Game]]) -> Counter[str]:
    """Take in all of the games or none. Counts those added, extended, diverged and known."""
    outcomes = Counter(added=0, extended=0, diverged=0, known=0)
    lines = iter(lines)
    with database.writing() as db:
        newest = db.scalar(select(func.max(GameRow.id))) or 0
        while batch := list(islice(lines, BATCH)):
            outcomes.update(_merge_batch(db, batch))
        mark_repeats(db, GameRow.id > newest)
    return outcomes


def _merge_batch(db: Connection, batch: list[tuple[int, Game]]) -> list[str]:
    known: dict[str, dict[int, Game]] = defaultdict(dict)
    uids = {game.uid for _, game in batch}
    for saved in read_games(db, select(GameRow).where(GameRow.uid.in_(uids))):
        if isinstance(saved, Game):
            known[saved.uid][saved.id] = saved
    outcomes: list[str] = []
    changes: list[Change] = []
    for number, game in batch:
        copies = known[game.uid]
        before, after = _reconcile(game, list(copies.values()))
        if after == before:
            outcomes.append("known")
            continue
        if before is None and len(copies) >= MAX_COPIES:
            raise Refusal(
                f"Line {number}: over {MAX_COPIES} different games have the uid "
                f"{quoted(game.uid)}. Give each game its own."
            )
        outcomes.append("extended" if before else "diverged" if copies else "added")
        after = write_game(db, after)
        copies[after.id] = after
        changes.append((before, after))
    write_progress(db, changes)
    return outcomes


def _reconcile(game: Game, copies: list[Game]) -> tuple[Game | None, Game]:
    """The saved copy that `game` belongs with, if any, and what that copy should become."""
    if saved := next((copy for copy in copies if copy.continues(game)), None):
        longer = saved
    elif saved := next((copy for copy in copies if game.continues(copy)), None):
        longer = game
    else:
        return None, game
    # Whichever copy was told a hint, the player has seen it.
    return saved, longer._replace(
        id=saved.id,
        setup=saved.setup,
        started_at=saved.started_at,
        hinted=saved.hinted or game.hinted,
        met_before=saved.met_before or game.met_before,
    )
