"""Make sample-games.jsonl by playing the installed program: python data/make_samples.py"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from cardgames.coach.solver import candidates
from cardgames.store import lookup
from cardgames.store.database import Database
from cardgames.store.records import Which


def run(database, line):
    command = [sys.executable, "-m", "cardgames", "--db", str(database), *line.split()]
    return subprocess.check_output(command, encoding="utf-8")


def play(database, new, moves=1000):
    """Guesses are middling cards that fit the clues, so games go as a careful player's would."""
    game = json.loads(run(database, f"new {new} --json"))
    while game["status"] == "playing" and moves:
        move = "draw"
        if game["kind"] == "guess":
            possible = candidates(lookup.load(Database(database), Which(game["id"])).position)
            middle = len(possible) * random.uniform(0.4, 0.6)
            move = f"guess {possible[int(middle)].code}"
        game, moves = json.loads(run(database, f"{move} --json")), moves - 1


def main():
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "samples.db"
        for player in ("Ann", "Ann", "Zoë"):
            play(database, f"guess --player {player} --rules fair")
            play(database, f"guess --player {player}")
        play(database, "guess --player Bob --rules fair")
        play(database, "draw Ann Zoë")
        play(database, "draw Zoë Bob --computers 2")
        play(database, "draw Ann --computers 1", moves=5)
        backup = run(database, "export")
    Path(__file__).with_name("sample-games.jsonl").write_text(backup, encoding="utf-8")


if __name__ == "__main__":
    main()
