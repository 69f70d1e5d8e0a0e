import io
import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames.errors import BadBackup
from cardgames.formats import backup
from cardgames.games.public import public

MINIMAL = {
    "format": 1,
    "uid": "0b9c1c1e-6f0e-4d58-9d5a-3c1f6f1f2a10",
    "kind": "guess",
    "rules": "classic",
    "seed": 42,
    "players": ["Zoë"],
    "started_at": "2026-12-30T19:04:11Z",
    "moves": ["7S", "6H", "6S"],
}
DRAW = {"kind": "draw", "rules": None, "players": ["Ann", "Bob"]}


def line(**changes):
    return json.dumps(MINIMAL | changes, ensure_ascii=False).encode() + b"\n"


def read(data):
    return [backup.to_game(n, record) for n, record in backup.read_lines(io.BytesIO(data))]


def test_the_documented_keys_are_enough_and_keep_the_seed_hidden():
    [game] = read(line())
    assert (game.position.points, game.practice, public(game).seed) == (333, (), None)


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + line(),
        line().replace(b"\n", b"\r\n"),
        b"\n \r\n" + line() + b"\n\n",
        line().rstrip(),
        line().replace(b"\n", b"\r"),
        *(line().decode().encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be")),
        json.dumps(dict(reversed(MINIMAL.items()))).encode(),
        line(moves=["seven of spades", "6♥", "s6"]),
        line(started_at="2026-12-30 20:04:11+01:00", kind="Guess", rules=" CLASSIC"),
        line(format=1.0, seed=42.0),
        line(points=99_999, status="won"),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(data):
    assert read(data) == read(line())


BAD = {
    "newer format": line(format=2),
    '"seed" is missing': line(seed=None),
    '"seed" should be a whole number': line(seed="42"),
    "15 digits": line(seed=10**15),
    '"kind" is "snap"': line(kind="snap"),
    "rules are one of": line(rules="loose"),
    "for one player": line(players=["A", "B"]),
    "2 to 4 players": line(**DRAW | {"players": ["A"]}),
    "Two players are called": line(**DRAW | {"players": ["A", "a"]}),
    "at least one player is a person": line(**DRAW, computers=2),
    "control or invisible": line(players=["a\x1b"]),
    "Move 2 is not legal. You already tried": line(moves=["7S", "7S"]),
    "Move 4 is not legal. The game was already over": line(moves=["2C", "3C", "4C", "6S"]),
    "Move 2 is not legal. The Ace of Spades is not the next": line(**DRAW, moves=["JH", "AS"]),
    "nearest word is hearts": line(moves=["queen of harts"]),
    "a list of texts": line(moves=[7]),
    "marked abandoned": line(moves=["2C", "3C", "4C"], abandoned=True),
    "no time zone": line(started_at="2026-12-30T19:04:11"),
    "is not a time": line(started_at="0001-01-01T00:00:00+14:00"),
    "its date": line(deal="daily"),
    "limit of 2,000": line(moves=["7S"] * 2001),
    "limit of 100,000 characters": b"{" + b" " * 100_000,
    "nested deeper than": b"[" * 99_000,
    "too long": b'{"seed": ' + b"9" * 5000 + b"}",
    "same key twice": line().replace(b"{", b'{"seed": 1, '),
    "not valid JSON": line()[:-20],
    "not a JSON object": b"[1]",
    '"format" is missing': b"{}",
    "1 to 200 characters": line(uid=" "),
    "CSV": b"\xef\xbb\xbfgame;kind;rules\r\n",
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_line_is_named_by_number_and_cause(cause):
    with pytest.raises(BadBackup, match=r"^Line 3: ") as refusal:
        read(line() + b"\n" + BAD[cause])
    assert cause in str(refusal.value)


def test_an_endless_line_is_refused_in_little_memory():
    class Endless(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            buffer[:] = b"[" * len(buffer)
            return len(buffer)

    tracemalloc.start()
    with pytest.raises(BadBackup, match="limit"):
        list(backup.read_lines(Endless()))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000


KEYS = st.sampled_from([*MINIMAL, "deal", "computers", "played_at", "hinted", "abandoned"])
WORDS = st.sampled_from(["draw", "daily", "fair", "JH", "P", "6S", "2026-01-01T00:00Z"])
ATOMS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()) | WORDS
EDITED = st.dictionaries(KEYS, ATOMS | st.lists(ATOMS), max_size=3).map(
    lambda changes: json.dumps(MINIMAL | changes).encode()
)
SPLICED = st.builds(
    lambda at, cut, junk: line()[:at] + junk + line()[at + cut :],
    st.integers(0, 200),
    st.integers(0, 5),
    st.binary(max_size=5),
)


@given(st.binary() | EDITED | SPLICED)
def test_any_bytes_are_games_that_export_again_or_a_safe_refusal(data):
    try:
        games = read(data)
    except BadBackup as refusal:
        assert str(refusal).isprintable()
        assert len(str(refusal)) < 800
    else:
        assert read("".join(map(backup.to_line, games)).encode()) == games


@pytest.mark.parametrize(
    ("data", "cause"),
    [(line().decode().encode("cp1252"), "not UTF-8"), (b"SQLite format 3\0\x10", "is a database")],
)
def test_a_file_that_is_no_backup_is_named_as_such(data, cause):
    with pytest.raises(BadBackup, match=cause):
        read(data)


def test_a_line_is_ascii_and_holds_every_fact():
    facts = {
        "deal": "chosen",
        "computers": 0,
        "played_at": "2026-12-31T01:02:03.500000Z",
        "hinted": True,
        "met_before": False,
        "abandoned": True,
    }
    for marks in (facts, facts | {"hinted": False, "met_before": True, "abandoned": False}):
        [game] = read(line(**marks))
        assert backup.to_line(game).isascii()
        assert json.loads(backup.to_line(game)) == MINIMAL | marks
