"""Whole games, screens and refusals, and the docs' examples, run as written.

Beside `$ cardgames ...`, a page in tests/transcripts can use:

    $ tty 40 cardgames ...       as on a terminal 40 columns wide, with its styles in brackets
    $ cardgames ... <<< 'a|b'    with these lines as its input
    $ sqlite3 'STATEMENT'        to edit the database

After changing what is printed, CARDGAMES_REWRITE=1 rewrites the pages; read the diff.
"""

import os
import re
import shlex
import shutil
import sys
from itertools import count

import pytest

from cardgames.cli.terminal import output, prompts, streams
from cardgames.games import game
from tests import POSIX, ROOT

SESSION = re.compile(r"(?<=```console\n).*?(?=```)", re.DOTALL)
LINE = re.compile(r"(?:tty (\d+) )?cardgames ?(.*?)(?: <<< '(.*)')?")
STYLES = {"0": "/", "1": "bold", "31": "red", "32": "green"}  # these read on light and dark
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("tests/transcripts/*.md")]


def as_a_terminal(patch, width):
    def typed(prompt, read=prompts._piped_line):
        answer = read(prompt.rstrip())
        print(f"> {answer}".rstrip(), flush=True)
        return answer

    patch.setattr(output, "is_terminal", lambda stream: True)
    patch.setattr(streams, "can_ask", lambda: True)
    patch.setattr(prompts, "_piped_line", typed)
    patch.setenv("COLUMNS", width)
    patch.setenv("TERM", "xterm")
    patch.setattr(prompts, "is_terminal", lambda stream: stream is sys.stdout)


def with_styles(printed):
    def named(code):
        return f"[{' '.join(STYLES[each] for each in code[1].split(';'))}]"

    return re.sub(r"\x1b\[([\d;]+)m", named, printed).replace("\x1b[2J\x1b[H", "[clear]\n")


@pytest.mark.parametrize(
    "page",
    sorted(page for page in PAGES if SESSION.search(page.read_text("utf-8"))),
    ids=lambda page: page.name,
)
def test_a_page_shows_what_the_program_prints(cli, sql, set_time, monkeypatch, tmp_path, page):
    def run(line):
        if line.startswith("sqlite3 "):
            sql(shlex.split(line)[1])
            return ""
        width, words, typed = LINE.fullmatch(line).groups()
        with monkeypatch.context() as patch:
            if width:
                as_a_terminal(patch, width)
            result = cli.invoke(words, input=f"{typed}\n".replace("|", "\n") if typed else "")
        printed = result.output.replace(f"{tmp_path}{os.sep}", "")
        printed = re.sub(r" +\n", "\n", with_styles(printed) if width else printed)
        shows_exit = result.exit_code and page.parent.name == "transcripts"
        return printed + (f"(exit {result.exit_code})\n" if shows_exit else "")

    def rerun(session):
        lines = re.findall(r"^\$ (.*)", session[0], re.MULTILINE)
        assert lines
        return "".join(f"$ {line}\n{run(line)}" for line in lines)

    if not POSIX and page.stem in ("refusals", "screens", "sittings"):
        pytest.skip("Windows quotes its commands, and colours its console, in other ways")
    set_time()
    monkeypatch.setattr(game, "random_seed", count(100).__next__)
    shutil.copy(ROOT / "data/sample-games.jsonl", tmp_path)
    written = page.read_text("utf-8")
    printed = SESSION.sub(rerun, written)
    if os.environ.get("CARDGAMES_REWRITE"):
        page.write_text(printed, "utf-8")
    assert printed == written
