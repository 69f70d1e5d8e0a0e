"""What people really type, and what the program prints for them to type."""

import json
import os
import shlex
import shutil
import subprocess

import pytest
from hypothesis import HealthCheck as Health
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from cardgames.cli.rewording import VALUES, reword
from cardgames.errors import BadName
from cardgames.formats.shell import quote_for_posix, quote_for_windows
from cardgames.games.names import name_key, read_name
from tests import LONG, needs_posix
from tests.commands import OPTIONS
from tests.processes import run

MEANINGS = {
    "hint 3": "hint --game 3",
    "odds 1 --json": "odds --json --game 1",
    "play 1": "play --game 1",
    "draw 2": "draw --game 2",
    "play guess --game 1": "play --game 1",
    "status --game 1": "status 1",
    "review --all --game=1": "review 1 --all",
    "history --game 1": "history 1",
    "abandon --game 1 -y": "abandon 1 -y",
    "delete --game 1": "delete 1",
    "guess new": "new guess",
    "draw new Ann Bob": "new draw Ann Bob",
    "daily play": "play daily",
    "New Guess": "new guess",
    "new guess Ann": "new guess --player Ann",
    "new guess fair": "new guess --rules fair",
    "new guess daily": "new guess --daily",
    "new guess --fair": "new guess --rules fair",
    "new daily": "daily",
    "play fair": "play guess --rules fair",
    "play --daily": "play guess --daily",
    "play Ann": "play --player Ann",
    "stats Ann": "stats --player Ann",
    "stats 7": "stats --player 7",
    "history won": "history --status won",
    "history draw": "history --kind draw",
    "history 2027-01-02": "history --since 2027-01-02",
    "history --db x.db": "--db x.db history",
    "--player Ann --json guess 7s": "guess 7s --player Ann --json",
    "--db x help": "--db x --help",
    "help new draw": "new draw --help",
    "guess help": "guess --help",
    "new draw help": "new draw --help",
    "give up": "abandon",
    "new draw Ann and Bob": "new draw Ann Bob",
    "play draw Ann vs computer": "play draw Ann --computers 1",
    "continue 3": "play --game 3",
    "review last": "review",
    "status game 1": "status 1",
    "rules fair": "rules guess",
    "player list": "player",
    "player clear": "player --clear",
    "history all": "history --all",
    "play Ann guess": "play guess --player Ann",
    "new draw Ann, Bob , and Cy": "new draw Ann Bob Cy",
    "player merge Anne Ann": "player --rename Anne Ann",
    "new guess fair Ann": "new guess --rules fair --player Ann",
    "player rename Anne Ann": "player --rename Anne Ann",
}


@pytest.mark.parametrize("typed", MEANINGS)
def test_a_line_with_one_meaning_gets_it(cli, typed):
    meant = MEANINGS[typed].split()
    assert reword(typed.split()) == meant == reword(meant)
    assert cli.invoke(typed, input="").exit_code in (0, 1)  # and Typer takes it


@pytest.mark.parametrize(
    "line",
    [
        "new draw guess new",
        "new draw -- --db x",
        "new guess --player --db",
        "player -- help",
        "daily yesteday",
        "export history",
        "play gues",
        "history --db",
    ],
)
def test_names_files_and_slips_are_left_alone(line):
    assert reword(line.split()) == line.split()


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("draw Ann Bob --db x", "cardgames --db x new draw Ann Bob"),
        ("draw Ann --computers 1", "cardgames new draw Ann --computers 1"),
        ("new guess 42", "cardgames new guess --seed 42"),
        ("status guess", "cardgames status --help"),
        ("review Ann", "cardgames review --player Ann"),
        ("daily monday", "cardgames daily --player monday"),
        ("play Ann daily", "cardgames play daily --player Ann"),
        ("export csv", "cardgames export games.csv"),
        ("guess hint", "cardgames hint"),
        ("guess give up", "cardgames abandon"),
    ],
)
def test_a_line_with_more_than_one_is_told_the_right_command(typed, named):
    result = run(*typed.split())
    assert (result.returncode, result.stdout, os.listdir()) == (2, "", [])
    assert f": {named}\n" in result.stderr


@pytest.mark.parametrize("line", ["player rename", "player merge Ann"])
def test_half_a_rename_chooses_nobody(cli, line):
    assert "'--rename' requires 2 arguments" in cli.refused(line, code=2)


def test_it_knows_how_many_values_each_option_takes():
    assert {option.opts[0]: option.nargs for option in OPTIONS if not option.is_flag} == VALUES


ODD = ["7", "-a", "--", "--db", "=x", "O'Brien", "a b", "$HOME", "~x", "guess", "fair", "Player 1"]
ODD += ["Computer 1", "help", "*", "é\u200d", "\u0663", "a\\", '"', "#", "a\u00a0b", "--fair"]
WORDS = st.sampled_from(ODD) | st.text(st.characters(codec="utf-8"), min_size=1, max_size=6)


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
    table=st.sampled_from([["guess", "--strict"], ["draw", "--computers", "2", "--players", "3"]]),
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
        return json.loads(cli(["--json", *("7S" if word == "CARD" else word for word in words)]))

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


def test_a_mistyped_rule_set_is_no_name(cli):
    assert "not one of classic, strict, fair" in cli.refused("new guess fiar", code=2)


def test_the_way_out_of_a_dead_end_runs_for_a_player_named_7(cli):
    game = cli.json(cli.printed(cli.refused("draw --player 7"), "Try"))
    assert game["players"][0]["name"] == "7"
