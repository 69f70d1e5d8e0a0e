"""Whole games, and the docs' examples, run as written.

After changing what is printed, CARDGAMES_REWRITE=1 rewrites them; read the diff.
"""

import os
import re

import pytest

from tests import ROOT

SESSION = re.compile(r"(?<=```console\n).*?(?=```)", re.DOTALL)
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("tests/transcripts/*.md")]


@pytest.mark.parametrize(
    "page",
    sorted(page for page in PAGES if SESSION.search(page.read_text("utf-8"))),
    ids=lambda page: page.name,
)
def test_a_page_shows_what_the_program_prints(cli, set_time, page):
    def rerun(session):
        lines = re.findall(r"^\$ cardgames (.*)", session[0], re.MULTILINE)
        assert lines
        return "".join(f"$ cardgames {line}\n{cli.invoke(line).output}" for line in lines)

    set_time()
    written = page.read_text("utf-8")
    printed = SESSION.sub(rerun, written)
    if os.environ.get("CARDGAMES_REWRITE"):
        page.write_text(printed, "utf-8")
    assert printed == written
