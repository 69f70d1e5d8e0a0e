"""What the program prints for people to type."""

import json
import os
import shlex
import shutil
import subprocess

import pytest
from hypothesis import HealthCheck as Health
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from cardgames.errors import BadName
from cardgames.formats.shell import quote_for_posix, quote_for_windows
from cardgames.games.names import name_key, read_name
from tests import LONG, needs_posix

ODD = ["7", "-a", "--", "--db", "=x", "O'Brien", "a b", "$HOME", "~x", "guess", "fair", "Player 1"]
ODD += ["Computer 1", "help", "*", "é\u200d", "\u0663", "a\\", '"', "#", "a\u00a0b", "--fair"]
WORDS = st.sampled_from(ODD) | st.text(st.characters(codec="utf-8"), min_size=1, max_size=6)


def with_json(words):
    end = words.index("--") if "--" in words else len(words)
    return [*words[:end], "--json", *words[end:]]


def through_a_shell(line):
    script = f"printf '%s\\0' {line}"
    words = subprocess.check_output(["bash", "-c", script]).split(b"\0")[:-1]
    return list(map(os.fsdecode, words))


@needs_posix
@settings(max_examples=400 if LONG else 15, suppress_health_check=list(Health))
@example(
    name="7", file="a\nb\x1b", table=["draw", "--computers", "1", "--players", "2"], usual=None
)
@example(name="Ann,", file="x", table=["draw"], usual=None)
@example(name="Computer", file="x", table=["draw"], usual=None)
@example(name="help", file="x", table=["draw", "--computers", "1"], usual=None)
@example(name="Player 1", file="-x", table=["guess"], usual="Bob")
@given(
    name=WORDS,
    file=WORDS,
    table=st.sampled_from(
        [["guess", "--rules=strict"], ["draw", "--computers", "2", "--players", "3"]]
    ),
    usual=st.sampled_from([None, "Bob"]),
)
def test_every_printed_command_does_what_it_says(cli, tmp_path, name, file, table, usual):
    try:
        assume(name_key(read_name(name)) != "bob" and not {"/", "\0"} & set(file))
    except BadName:
        assume(False)
    shutil.rmtree(tmp_path / "odd", ignore_errors=True)
    db = ["--db", f"odd/{file}.db"]

    def follow(output, label):
        words = through_a_shell(cli.printed(output, label))
        return json.loads(cli(with_json(["7S" if word == "CARD" else word for word in words])))

    if usual:
        cli([*db, "player", usual])
    assert follow(cli([*db, "new", *table, "--player", name]), "Next")["id"] == 1
    ending, history = cli([*db, "abandon", "1", "--yes"]), cli([*db, "history", "1"])
    first = cli.json(shlex.join([*db, "status", "1"]))
    again, same = follow(ending, "Play again"), follow(history, "Same deal")
    for game in (again, same):
        assert game.get("rules") == first.get("rules")
        for mine, theirs in zip(game["players"], first["players"], strict=True):
            assert name_key(mine["name"]) == name_key(theirs["name"])
    assert (again["seed"], same["seed"], same["id"]) == (None, first["seed"], 3)


def test_zsh_is_kept_from_expanding_a_leading_equals_sign():
    assert quote_for_posix("=1+1") == "'=1+1'"


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        ("C:\\games\\a.db", "C:\\games\\a.db"),
        ("R&D\\a.db", '"R&D\\a.db"'),
        ("O'Brien", '"O\'Brien"'),
        ("a b\\", '"a b\\\\"'),
        ('say "hi"', '"say ""hi"""'),
        ("a,b", '"a,b"'),
    ],
)
def test_quoting_for_cmd_and_powershell(word, quoted):
    assert quote_for_windows(word) == quoted


def test_the_way_out_of_a_dead_end_runs_for_a_player_named_7(cli):
    game = cli.json(cli.printed(cli.refused("draw --player 7"), "Try"))
    assert game["players"][0]["name"] == "7"
