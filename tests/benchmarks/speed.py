"""Time every command against the baseline. See docs/performance.md.

Run it with the Python of a plain (not editable) install that has the test extras:

    python -m tests.benchmarks.speed [--sizes 0,10000,100000] [--runs 11] [--only REGEX]

`--beside PROGRAM` times another release's installed command in the same run.
"""

import argparse
import os
import random
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from cardgames import clock
from cardgames.formats.backup import to_line
from cardgames.games.daily import daily_seed
from tests import bots
from tests.terminal import Terminal

PROGRAM = str(Path(sys.executable).with_name("cardgames"))
BASELINE = [sys.executable, "-c", "import typer, sqlalchemy.orm, rich.table"]
# What no command on this stack can avoid: a Typer command with one argument, and the imports.
SKELETON = """
import gc; gc.disable()
import sqlite3, typer, sqlalchemy.orm, sqlalchemy.dialects.sqlite, rich.console
def guess(card: str): gc.freeze()
typer.run(guess)
"""
LIBRARIES = [sys.executable, "-c", SKELETON, "QH"]
# Reports a child's time and peak memory. A child's peak starts from its parent's, so it is small.
STOPWATCH = """
import os, sys, time
null = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
start = time.perf_counter()
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=null)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - start, usage.ru_maxrss / 1024, status)
"""
LONG = ("export", "import", "history --all")  # timed less often


def timed(command):
    stopwatch = [sys.executable, "-S", "-c", STOPWATCH, *command]
    seconds, megabytes, status = subprocess.check_output(stopwatch).split()
    assert not int(status), command
    return float(seconds), float(megabytes)


def props(seed):
    """The games that the commands act on, each in its slowest position."""
    rng = random.Random(seed)
    won = bots.played(bots.guess_game(seed, "fair", uid="won"), bots.coached)
    while (
        weak := bots.played(bots.guess_game(rng.getrandbits(40), "fair"), bots.casual(rng))
    ).position.level < 5:
        pass
    late = bots.played(bots.guess_game(seed, "fair"), bots.coached, len(won.cards) - 1)
    last_card = bots.played(bots.guess_game(seed, "fair"), bots.perfect, 14)
    ended = bots.played(bots.draw_game(seed, 4), bots.Game.draw)
    today = daily_seed(clock.today())
    dailies = {
        f"daily of {name}": bots.daily_game(name, bots.careful(rng), seed=today)
        for name in bots.NAMES
    }
    # Ten long games, for the slowest `stats --player`.
    recent = {
        f"recent {n}": bots.played(
            bots.guess_game(rng.getrandbits(40), "fair"), bots.careful(rng)
        )._replace(played_at=bots.NOON.replace(hour=13))
        for n in range(10)
    }
    return (
        dailies
        | recent
        | {
            "reviewed": weak,
            "late": late,
            "last_card": last_card,
            "three": bots.draw_game(seed, 3, draws=rng.randrange(12)),
            "four": bots.draw_game(seed, 4, draws=rng.randrange(1, 24)),
            "late_draw": bots.draw_game(seed, 4, draws=len(ended.cards) - 5),
            "fresh": bots.guess_game(seed, "fair"),
            "todays": bots.daily_game("Di", limit=20, seed=today),
        }
    )


def commands(ids, games, folder):
    missed = bots.miss(games["last_card"]).cards[-1]
    both = {
        "new guess": "new guess",
        "new guess --daily": "new guess --daily",
        "new draw": "new draw Ann Bob",
        "guess": f"guess {bots.hidden(games['fresh']).code} --game {ids['fresh']}",
        "guess, a late miss": f"guess {missed.code} --game {ids['last_card']}",
        "guess, in a daily": f"guess {bots.hidden(games['todays']).code} --player Di",
        "guess, the winning one": f"guess {bots.hidden(games['late']).code} --game {ids['late']}",
        "draw, late, four players": f"draw --game {ids['late_draw']}",
        "status": f"status {ids['late']}",
        "status --player": "status --player Ann",
        "history": "history",
        "history --levels": "history --levels",
        "history --player": "history --player ann",
        "history, all filters": "history --player ann --kind guess --status lost --since 20200101",
        "history, no match": "history --player nobody",
        "history ID": f"history {ids['late_draw']}",
        "history --all": "history --all",
        "history --all --levels": "history --all --levels",
        "stats": "stats",
        "stats --player": "stats --player Ann",
        "player": "player",
        "player NAME": "player Ann",
        "player --rename": "player --rename Bob Robert",
        "daily, four finished": "daily --player Ann",
        "abandon": f"abandon {ids['late']} --yes",
        "delete": f"delete {ids['late']} --yes",
        "hint": f"hint --game {ids['last_card']}",
        "odds, guess": f"odds --game {ids['last_card']}",
        "odds, three players": f"odds --game {ids['three']}",
        "odds, four players": f"odds --game {ids['four']}",
        "review": f"review {ids['reviewed']}",
        "import": f"import {folder / 'games.jsonl'}",
        "import again": f"import {folder / 'games.jsonl'}",
    }
    text_only = {"--version": "--version", "--help": "--help", "rules": "rules"}
    text_only |= {"export": "export", "export --format csv": "export --format csv"}
    return [
        *((name, "text", line) for name, line in (text_only | both).items()),
        *((name, "json", f"{line} --json") for name, line in both.items()),
    ]


def prompts(ids, games):
    guess, key = "Your guess: ", "Press a key. "
    return [
        ("guess", ids["fresh"], guess, bots.hidden(games["fresh"]).code + "\n", guess),
        (
            "guess, the winning one",
            ids["late"],
            guess,
            bots.hidden(games["late"]).code + "\n",
            "again",
        ),
        ("draw, late, four players", ids["late_draw"], key, " ", key),
        ("status", ids["late"], guess, "status\n", guess),
        ("hint", ids["last_card"], guess, "hint\ny\n", guess),
        ("review", ids["late"], "again", "review\n", "again"),
        ("odds, guess", ids["last_card"], guess, "odds\n", guess),
        ("odds, three players", ids["three"], key, "o", key),
        ("odds, four players", ids["four"], key, "o", key),
    ]


def key_to_screen(program, database, game_id, prompt, keys, then):
    """The first key of a sitting, which is its slowest."""
    terminal = Terminal("--db", database, "play", "--game", game_id, program=[program])
    if prompt == "again":
        terminal.answer("Your guess: ", "give up")
        terminal.answer("undone", "y")
    terminal.wait(prompt)
    terminal.ready()
    start = time.perf_counter()
    terminal.child.send(keys)
    terminal.wait(then)
    seconds = time.perf_counter() - start
    terminal.child.close(force=True)
    return seconds, 0


def prepare(folder, size, seed, programs):
    """A database for each program, since an older one may not open a newer one's."""
    games = props(seed)
    with (folder / "games.jsonl").open("w", encoding="utf-8") as file:
        file.writelines(map(to_line, bots.random_games(size, seed, draw_share=0.1)))
        file.writelines(to_line(game._replace(uid=name)) for name, game in games.items())
    for number, program in enumerate(programs):
        timed(
            [program, "--db", str(folder / f"{number}.db"), "import", str(folder / "games.jsonl")]
        )
    return {name: size + number for number, name in enumerate(games, 1)}, games


def measure(folder, size, options):
    programs = [PROGRAM, *filter(None, [options.beside])]
    ids, games = prepare(folder, size, options.seed, programs)
    work = folder / "work.db"

    def command(program, line):
        if program != PROGRAM:  # in 1.1, the nearest thing
            line = line.replace("--levels", "--kind guess")
        return timed([program, "--db", str(work), *shlex.split(line)])

    cases = [(name, how, command, [line]) for name, how, line in commands(ids, games, folder)]
    cases += [(name, "play", key_to_screen, [work, *rest]) for name, *rest in prompts(ids, games)]
    cases.insert(0, ("the libraries alone", "text", lambda _: timed(LIBRARIES), []))
    cases = [case for case in cases if re.search(options.only, f"{case[0]} {case[1]}")]
    samples, baselines = defaultdict(lambda: [[] for _ in programs]), []
    # Round by round, so that a slow spell of the machine falls on every command alike.
    for round_ in range(options.runs):
        print(f"{size:,} games: round {round_ + 1} of {options.runs}", file=sys.stderr)
        for number, (name, how, run, arguments) in enumerate(cases):
            if size and name.startswith(LONG) and round_ % 4:
                continue
            if number % 4 == 0:
                baselines.append(timed(BASELINE)[0])
            for which, program in enumerate(programs):
                work.unlink(missing_ok=True)
                if name != "import":
                    shutil.copy(folder / f"{which}.db", work)
                os.sync()
                samples[name, how][which].append(run(program, *arguments))
    baseline = median(baselines)
    print(f"{size:,} games: the baseline is {baseline * 1000:.0f} ms.")
    for (name, how), (own, *other) in samples.items():
        cell = f"{median(seconds for seconds, _ in own) / baseline:.{3 if how == 'play' else 2}f}"
        for theirs in other:
            pairs = zip(own, theirs, strict=True)
            cell += f" ({median(new[0] / old[0] for new, old in pairs) - 1:+.0%})"
        yield name, how, cell, max(megabytes for _, megabytes in own)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", default="0,10000,100000")
    parser.add_argument("--runs", type=int, default=11)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--only", default="")
    parser.add_argument("--beside")
    options = parser.parse_args()
    sizes = [int(size) for size in options.sizes.split(",")]
    rows, peaks = defaultdict(dict), defaultdict(float)
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            for name, how, cell, megabytes in measure(Path(folder), size, options):
                rows[name][size, how] = cell
                peaks[name] = max(peaks[name], megabytes)
    print(f"Seed {options.seed}. Text / JSON / play; in brackets, the change from --beside.\n")
    print("| command |", *(f"{size:,} games |" for size in sizes), "peak MB |")
    print("|---" * (len(sizes) + 2) + "|")
    for name, row in rows.items():
        ways = ("text", "json", "play")
        cells = (" / ".join(row.get((size, how), "-") for how in ways) for size in sizes)
        print(f"| {name} |", *(f"{cell} |" for cell in cells), f"{round(peaks[name]) or '-'} |")


if __name__ == "__main__":
    main()
