"""Games to rows and back, the same way for every kind."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, Result, Row, Select, insert, select, update

from cardgames.errors import Damaged, Refusal
from cardgames.games.cards import BY_CODE
from cardgames.games.deck import Deal
from cardgames.games.game import Game, Setup
from cardgames.games.names import name_key
from cardgames.games.seating import seated
from cardgames.games.shared import Kind, Status
from cardgames.store.models import GameRow, MoveRow, PlayerRow, ScoreRow

BATCH = 500  # games in memory at a time, wherever there may be any number

AnyRow = Row[*tuple[Any, ...]]
Change = tuple[Game | None, Game]  # a game as it was last written, if it was, and as it is now


def read_games(db: Connection, query: Select[GameRow]) -> Iterator[Game | Damaged]:
    """Replay the games that `query` selects, in three statements however many they are."""
    rows = db.execute(query).all()
    ids = [row.id for row in rows]
    players = read_players(db, ids)
    moves = _by_game(
        db.execute(
            select(MoveRow.game_id, MoveRow.card)
            .where(MoveRow.game_id.in_(ids))
            .order_by(MoveRow.game_id, MoveRow.number)
        )
    )
    for row in rows:
        try:
            yield _replay(row, players[row.id], moves.get(row.id, []))
        except (Refusal, KeyError, ValueError, TypeError):
            yield Damaged(row.id)


def read_players(db: Connection, ids: Sequence[int]) -> dict[int, list[AnyRow]]:
    query = select(PlayerRow).where(PlayerRow.game_id.in_(ids))
    return _by_game(db.execute(query.order_by(PlayerRow.game_id, PlayerRow.seat)))


def _by_game(rows: Result[*tuple[Any, ...]]) -> dict[int, list[AnyRow]]:
    return {game_id: list(group) for game_id, group in groupby(rows.all(), itemgetter(0))}


def _replay(row: AnyRow, players: list[AnyRow], moves: list[AnyRow]) -> Game:
    table = seated([p.name for p in players], sum(p.computer for p in players))
    setup = Setup(Kind(row.kind), row.rules, table, row.seed, Deal(row.deal))
    position = setup.replay([BY_CODE[card] for _, card in moves])
    abandoned = row.status == Status.ABANDONED and position.status is Status.PLAYING
    game = Game(
        setup,
        position,
        row.uid,
        row.started_at,
        row.played_at,
        abandoned,
        row.hinted,
        row.met_before,
        row.id,
    )
    stored = row.status, row.moves, tuple(p.points for p in players)
    if stored != (game.status, len(moves), position.totals):
        raise ValueError("the stored results differ from the replayed ones")
    if not (row.started_at and row.played_at):
        raise ValueError("a time is unreadable")
    return game


def write_game(db: Connection, game: Game) -> Game:
    """Write a game's own row, giving it an id if it has none. `write_progress` must follow."""
    values = {
        "status": game.status,
        "stage": game.position.stage,
        "moves": len(game.position.moves),
        "hinted": game.hinted,
        "met_before": game.met_before,
        "practice": bool(game.practice),
        "played_at": game.played_at,
    }
    if game.id:
        db.execute(update(GameRow).where(GameRow.id == game.id), values)
        return game
    kind, rules, _, seed, deal = game.setup
    values |= {"uid": game.uid, "started_at": game.started_at}
    values |= {"kind": kind, "rules": rules, "seed": seed, "deal": deal}
    return game._replace(id=db.execute(insert(GameRow), values).lastrowid)


def write_progress(db: Connection, changes: Iterable[Change]) -> None:
    """Append the new moves, with the totals and scores that they changed."""
    players, moves, scores = [], [], []
    for before, game in changes:
        if before is None or (before.position.totals, before.status) != (
            game.position.totals,
            game.status,
        ):
            players += _player_rows(game)
        written = len(before.position.moves) if before else 0
        moves += [
            {
                "game_id": game.id,
                "number": number,
                "stage": move.stage,
                "card": move.card.code,
                "found_in": move.found_in,
            }
            for number, move in enumerate(game.position.moves[written:], written + 1)
        ]
        unchanged = set(before.position.scores() if before else ())
        scores += [
            {"game_id": game.id, **score._asdict()}
            for score in game.position.scores()
            if score not in unchanged
        ]
    if moves:
        db.execute(insert(MoveRow), moves)
    for model, rows in ((PlayerRow, players), (ScoreRow, scores)):
        if rows:
            db.execute(insert(model).prefix_with("OR REPLACE"), rows)


def _player_rows(game: Game) -> list[dict[str, object]]:
    return [
        {
            "game_id": game.id,
            "seat": seat + 1,
            "name": player.name,
            "name_key": name_key(player.name),
            "computer": player.computer,
            "points": total,
            "won": seat == game.position.champion,
        }
        for seat, (player, total) in enumerate(
            zip(game.setup.players, game.position.totals, strict=True)
        )
    ]
