import gc
import json
import os
import re
import shlex
import sqlite3
import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

from cardgames import clock
from cardgames.cli.app import app
from cardgames.cli.terminal import output
from cardgames.formats.backup import to_line
from cardgames.store import database
from tests import LONG
from tests.commands import ROOT_COMMAND
from tests.terminal import SCRIPTS

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=20_000 if LONG else 300,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # as in the program, collecting often only costs time


@pytest.fixture(autouse=True)
def db(tmp_path, monkeypatch):
    """Every test gets its own home and database, whatever the user's settings."""
    for name in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in (
        "PYTHONDONTWRITEBYTECODE",  # or every process would compile the program again
        "PYTHONUNBUFFERED",
        "NO_COLOR",
        "CARDGAMES_PLAIN",
        "CARDGAMES_PLAYER",
        "COLUMNS",
        "LINES",
    ):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", SCRIPTS, prepend=os.pathsep)
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setenv("CARDGAMES_DB", str(tmp_path / "games.db"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "games.db"


class Cli:
    """Runs a command line through typer.testing."""

    def invoke(self, line, input=None):
        args = shlex.split(line) if isinstance(line, str) else line
        return CliRunner().invoke(app, args, input=input, catch_exceptions=False)

    def __call__(self, line, input=None):
        result = self.invoke(line, input)
        assert result.exit_code == 0, result.output
        return result.stdout

    def json(self, line):
        return json.loads(self(f"{line} --json"))

    def refused(self, line, input=None, code=1):
        """The error. The command must print no result and change no byte."""
        before = self._saved()
        result = self.invoke(line, input)
        assert (result.exit_code, result.stdout) == (code, "")
        assert self._saved() == before
        return result.stderr

    def error_code(self, line):
        """Of a refusal under --json, which must say the same on both streams."""
        before = self._saved()
        result = self.invoke(f"{line} --json")
        document = json.loads(result.stdout)
        assert (result.exit_code, self._saved()) == (1, before)
        assert document.keys() == {"error", "message"}
        assert result.stderr.splitlines()[0] == document["message"]
        return document["error"]

    def printed(self, output, label):
        """The command printed after `label`, as a line to run."""
        [line] = re.findall(rf"^{label}: cardgames (.*)$", output, re.MULTILINE)
        return line

    def guesses(self, codes):
        return [self(f"guess {code}") for code in codes.split()][-1]

    def load(self, *games):
        return self("import -", input="".join(map(to_line, games)))

    def copy(self, source, target):
        """Import one database into another, and give the counts."""
        backup = self(f"--db {source} export")
        return json.loads(self(f"--db {target} import - --json", input=backup))

    def _saved(self):
        path = Path(os.environ["CARDGAMES_DB"])
        return path.read_bytes() if path.is_file() else None


@pytest.fixture
def cli(monkeypatch):
    # Neither the built commands nor an engine holds any state. Keeping them halves a test's time.
    monkeypatch.setattr("typer.testing._get_command", lambda app: ROOT_COMMAND, raising=False)
    engine = cache(lambda file, patience, make=database._engine: make(file))
    monkeypatch.setattr(database, "_engine", lambda file: engine(file, database.PATIENCE))
    return Cli()


@pytest.fixture
def database_at():
    """Opens databases, and closes them after the test."""
    with ExitStack() as stack:
        yield lambda path: stack.enter_context(closing(database.Database(path)))


def query(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


@pytest.fixture
def sql(db):
    return partial(query, db)


@pytest.fixture
def set_time(monkeypatch):
    """Stop the clock at a UTC time, in a time zone given in POSIX form."""

    def stop_at(text="2027-01-02 12:00", zone="UTC0"):
        if hasattr(time, "tzset"):
            monkeypatch.setenv("TZ", zone)
            time.tzset()
        elif zone != "UTC0" or time.timezone:
            pytest.skip("this system cannot change its time zone")
        monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat(text).replace(tzinfo=UTC))

    yield stop_at
    monkeypatch.undo()
    if hasattr(time, "tzset"):
        time.tzset()


@pytest.fixture
def narrowed(monkeypatch):
    """From then on, commands print as on a terminal of that width."""

    def narrow(width):
        monkeypatch.setattr(output, "is_terminal", lambda stream: True)
        for name, value in {"COLUMNS": str(width), "TERM": "xterm", "NO_COLOR": "1"}.items():
            monkeypatch.setenv(name, value)

    return narrow
