"""The backup format: one game as one line of JSON. Nothing in a line is trusted."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import IO, Any, TypeVar

from cardgames import clock
from cardgames.errors import BadInput, Refusal, quoted
from cardgames.games.deck import Deal
from cardgames.games.draw import MAX_SEATS
from cardgames.games.game import Game, Setup
from cardgames.games.seating import seated
from cardgames.games.shared import Kind, Status
from cardgames.games.spelling import read_any_card

FORMAT = 1
MAX_LINE = 100_000  # bytes
MAX_MOVES = 2_000
MAX_UID = 100
TYPE_NAMES = {str: "text", int: "a whole number", bool: "true or false", list: "a list of texts"}

T = TypeVar("T")
Choice = TypeVar("Choice", bound=StrEnum)


def to_line(game: Game) -> str:
    kind, rules, players, seed, deal = game.setup
    record = {
        "format": FORMAT,
        "uid": game.uid,
        "kind": kind,
        **({"rules": rules} if rules else {}),
        "seed": seed,
        "deal": deal,
        "players": [player.name for player in players],
        "computers": sum(player.computer for player in players),
        "started_at": clock.stamp(game.started_at, "auto"),
        "played_at": clock.stamp(game.played_at, "auto"),
        "hinted": game.hinted,
        "met_before": game.met_before,
        "abandoned": game.abandoned,
        "moves": [card.code for card in game.cards],
    }
    return json.dumps(record, ensure_ascii=False) + "\n"


def records(stream: IO[bytes]) -> Iterator[tuple[int, bytes, dict[str, Any]]]:
    """Each line that is not blank: its number, its bytes and the JSON object that it holds."""
    for number, line in enumerate(iter(lambda: stream.readline(MAX_LINE + 1), b""), 1):
        with _at_line(number):
            record = _record(line)
        if record is not None:
            yield number, line, record


def to_game(number: int, record: dict[str, Any]) -> Game:
    """Replay a line's game through the rules."""
    with _at_line(number):
        return _game(record)


@contextmanager
def _at_line(number: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadInput(f"Line {number}: {refusal} Nothing was imported.") from None


def _record(line: bytes) -> dict[str, Any] | None:
    if line.startswith(b"SQLite format 3\0"):
        raise BadInput("This is a database, not a backup. Open it with --db and export it first.")
    if len(line) > MAX_LINE:
        raise BadInput(f"It is longer than the limit of {MAX_LINE:,} bytes.")
    try:
        text = line.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise BadInput("It is not UTF-8 text. Save the file as UTF-8.") from None
    if not text:
        return None
    if not text.startswith(("{", "[")) and any(text.count(mark) > 1 for mark in ",;\t"):
        raise BadInput("This looks like CSV, which holds no moves. Import a .jsonl backup.")
    try:
        record = json.loads(text, object_pairs_hook=_without_repeats, parse_float=_whole_if_it_is)
    except json.JSONDecodeError as error:
        raise BadInput(
            f"It is not valid JSON ({error.msg}: column {error.colno}). "
            "A backup has one whole game on each line."
        ) from None
    except (RecursionError, ValueError):
        raise BadInput("It is nested too deeply, or holds a number that is too long.") from None
    if not isinstance(record, dict):
        raise BadInput("It is not a JSON object. A backup has one {...} game on each line.")
    return record


def _whole_if_it_is(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number  # data tools write 42 as 42.0


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        raise BadInput("It gives the same key twice.")
    return record


def _game(record: dict[str, Any]) -> Game:
    version = _field(record, "format", int)
    if version > FORMAT:
        raise BadInput("It is in a newer format than this release reads. Upgrade cardgames.")
    if version != FORMAT:
        raise BadInput(f'"format" should be {FORMAT}.')
    uid = _field(record, "uid", str).strip()
    if not (0 < len(uid) <= MAX_UID and uid.isprintable()):
        raise BadInput(f'"uid" should be 1 to {MAX_UID} printable characters.')
    setup = Setup(
        _choice(record, "kind", Kind),
        _field(record, "rules", str, "").strip().lower() or None,
        seated(_texts(record, "players", MAX_SEATS), _field(record, "computers", int, 0)),
        _field(record, "seed", int),
        _choice(record, "deal", Deal, Deal.RANDOM),
    )
    position = setup.replay(map(read_any_card, _texts(record, "moves", MAX_MOVES)))
    started = _field(record, "started_at", str)
    abandoned, hinted, met_before = (
        _field(record, key, bool, False) for key in ("abandoned", "hinted", "met_before")
    )
    if abandoned and position.status is not Status.PLAYING:
        raise BadInput("It is marked abandoned, but its moves finish the game.")
    started_at = clock.read_stamp(started)
    played_at = clock.read_stamp(_field(record, "played_at", str, started))
    return Game(setup, position, uid, started_at, played_at, abandoned, hinted, met_before)


def _field(record: dict[str, Any], key: str, type_: type[T], default: T | None = None) -> T:
    value = default if record.get(key) is None else record[key]
    if value is None:
        raise BadInput(f'"{key}" is missing.')
    if type(value) is not type_:
        raise BadInput(f'"{key}" should be {TYPE_NAMES[type_]}.')
    return value


def _texts(record: dict[str, Any], key: str, limit: int) -> list[str]:
    items = _field(record, key, list)
    if len(items) > limit:
        raise BadInput(f"It has {len(items):,} {key}, past the limit of {limit:,}.")
    if not all(isinstance(item, str) for item in items):
        raise BadInput(f'"{key}" should be {TYPE_NAMES[list]}.')
    return items


def _choice(
    record: dict[str, Any], key: str, choices: type[Choice], default: Choice | None = None
) -> Choice:
    text = _field(record, key, str, default and default.value)
    try:
        return choices(text.strip().lower())
    except ValueError:
        raise BadInput(f'"{key}" is {quoted(text)}, not one of {", ".join(choices)}.') from None
