"""The backup format: one game as one line of JSON. Nothing in a line is trusted."""

import io
import json
from collections.abc import Iterator
from enum import StrEnum
from typing import Any, TypeVar

from cardgames import clock
from cardgames.errors import BadBackup, BadInput, IllegalMove, quoted
from cardgames.games.deck import SeedSource
from cardgames.games.draw import MAX_SEATS
from cardgames.games.game import Game, Setup
from cardgames.games.kinds import Kind, Status
from cardgames.games.names import MAX_SAVED, could_be_saved
from cardgames.games.players import seated
from cardgames.games.spelling import read_any_card

FORMAT = 1
MAX_LINE = 100_000  # characters
MAX_MOVES = 2_000
MAX_DEPTH = 100  # of lists and objects, one inside another
TOO_DEEP = f"It is nested deeper than the limit of {MAX_DEPTH} levels."
TYPE_NAMES = {str: "text", int: "a whole number", bool: "true or false", list: "a list of texts"}

T = TypeVar("T")
Choice = TypeVar("Choice", bound=StrEnum)
Fields = dict[str, Any]  # of one line


def to_line(game: Game) -> str:
    """In ASCII, which no shell or code page can spoil."""
    setup = game.setup
    fields = {
        "format": FORMAT,
        "uid": game.uid,
        "kind": setup.kind,
        "rules": setup.rules,
        "seed": setup.seed,
        "deal": setup.seed_source,
        "players": [player.name for player in setup.players],
        "computers": sum(player.computer for player in setup.players),
        "started_at": clock.stamp(game.started_at, "auto"),
        "played_at": clock.stamp(game.played_at, "auto"),
        "hinted": game.hinted,
        "met_before": game.met_before,
        "abandoned": game.abandoned,
        "moves": [card.code for card in game.cards],
    }
    if setup.rules is None:
        del fields["rules"]
    return json.dumps(fields) + "\n"


def read_lines(source: Any) -> Iterator[tuple[int, Fields]]:
    """Each line of a binary stream that is not blank: its number, and its JSON object."""
    stream = io.BufferedReader(source)
    start = stream.peek(4)
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_float=_whole_if_it_is)
    with io.TextIOWrapper(stream, encoding=json.detect_encoding(start)) as text:
        if start.startswith(b"SQLite format 3\0"):
            raise BadBackup("This is a database, not a backup. Export it first.")
        try:
            for number, line in enumerate(iter(lambda: text.readline(MAX_LINE + 1), ""), 1):
                try:
                    if fields := _decode(decoder, line):
                        yield number, fields
                except BadInput as refusal:
                    raise _bad_line(number, refusal) from None
        except UnicodeError:
            raise BadBackup("The file is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None


def to_game(number: int, fields: Fields) -> Game:
    """Replay a line's game through the rules."""
    try:
        return _game(fields)
    except (BadInput, IllegalMove) as refusal:
        raise _bad_line(number, refusal) from None


def _bad_line(number: int, refusal: Exception) -> BadBackup:
    return BadBackup(f"Line {number}: {refusal} Nothing was imported.")


def _decode(decoder: json.JSONDecoder, line: str) -> Fields | None:
    if len(line) > MAX_LINE:
        raise BadInput(f"It is longer than the limit of {MAX_LINE:,} characters.")
    line = line.lstrip("\ufeff").strip()  # files that were joined keep their byte-order marks
    if not line:
        return None
    if not line.startswith(("{", "[")) and any(line.count(mark) > 1 for mark in ",;\t"):
        raise BadInput("This looks like CSV, which holds no moves. Import a .jsonl backup.")
    try:
        fields = decoder.decode(line)
    except json.JSONDecodeError as error:
        raise BadInput(
            f"It is not valid JSON ({error.msg}: column {error.colno}). "
            "A backup has one whole game on each line."
        ) from None
    except RecursionError:
        raise BadInput(TOO_DEEP) from None
    except ValueError:
        raise BadInput("It holds a number that is too long.") from None
    if _depth(fields) > MAX_DEPTH:
        raise BadInput(TOO_DEEP)
    if not isinstance(fields, dict):
        raise BadInput("It is not a JSON object. A backup has one {...} game on each line.")
    version = _field(fields, "format", int)
    if version > FORMAT:
        raise BadInput("It is in a newer format than this release reads. Upgrade cardgames.")
    if version != FORMAT:
        raise BadInput(f'"format" should be {FORMAT}.')
    return fields


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while containers := [each for each in level if isinstance(each, (list, dict))]:
        depth += 1
        level = [x for each in containers for x in (each.values() if type(each) is dict else each)]
    return depth


def _whole_if_it_is(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number  # data tools write 42 as 42.0


def _without_repeats(pairs: list[tuple[str, Any]]) -> Fields:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise BadInput("It gives the same key twice.")
    return fields


def _game(fields: Fields) -> Game:
    names = [_saved_text(name, "name") for name in _texts(fields, "players", MAX_SEATS)]
    setup = Setup(
        kind=_choice(fields, "kind", Kind),
        rules=_field(fields, "rules", str, "").strip().lower() or None,
        players=seated(names, _field(fields, "computers", int, 0)),
        seed=_field(fields, "seed", int),
        seed_source=_choice(fields, "deal", SeedSource, "random"),
    )
    position = setup.replay(map(read_any_card, _texts(fields, "moves", MAX_MOVES)))
    abandoned = _field(fields, "abandoned", bool, False)
    if abandoned and position.status is not Status.PLAYING:
        raise BadInput("It is marked abandoned, but its moves finish the game.")
    started = _field(fields, "started_at", str)
    return Game(
        setup,
        position,
        uid=_saved_text(_field(fields, "uid", str), "uid"),
        started_at=clock.read_stamp(started),
        played_at=clock.read_stamp(_field(fields, "played_at", str, started)),
        abandoned=abandoned,
        hinted=_field(fields, "hinted", bool, False),
        met_before=_field(fields, "met_before", bool, False),
    )


def _saved_text(text: str, what: str) -> str:
    """Whatever the database could give out is let back in."""
    if not could_be_saved(text):
        raise BadInput(
            f"The {what} {quoted(text)} should be 1 to {MAX_SAVED} characters, "
            "none of them control or invisible."
        )
    return text.strip()


def _field(fields: Fields, key: str, type_: type[T], default: T | None = None) -> T:
    value = default if fields.get(key) is None else fields[key]
    if value is None:
        raise BadInput(f'"{key}" is missing.')
    if type(value) is not type_:
        raise BadInput(f'"{key}" should be {TYPE_NAMES[type_]}.')
    return value


def _texts(fields: Fields, key: str, limit: int) -> list[str]:
    items = _field(fields, key, list)
    if len(items) > limit:
        raise BadInput(f"It has {len(items):,} {key}, past the limit of {limit:,}.")
    if not all(isinstance(item, str) for item in items):
        raise BadInput(f'"{key}" should be {TYPE_NAMES[list]}.')
    return items


def _choice(fields: Fields, key: str, choices: type[Choice], default: str | None = None) -> Choice:
    text = _field(fields, key, str, default)
    try:
        return choices(text.strip().lower())
    except ValueError:
        raise BadInput(f'"{key}" is {quoted(text)}, not one of {", ".join(choices)}.') from None
