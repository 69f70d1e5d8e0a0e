"""Make the README's pictures from real output on a pseudo-terminal: python -m docs.make_picture"""

import io
import os
import tempfile
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from tests.terminal import SCRIPTS, Terminal

COLUMNS = 48
# Each scene: the commands that lead up to it, then the one that is shown.
SCENES = [
    [
        "player Ann",
        "new guess --fair --seed 74",
        *(f"guess {code}" for code in ("7S", "3S", "5S", "6D", "4D", "QH")),
        "guess 4S",
    ],
    ["new draw Ann Bob --computers 2 --seed 42", *["draw"] * 21, "draw"],
]
THEMES = {
    "light": TerminalTheme((255, 255, 255), (36, 41, 47), [(0, 0, 0), (207, 34, 46), (17, 99, 41)]),
    "dark": TerminalTheme(
        (13, 17, 23), (230, 237, 243), [(0, 0, 0), (255, 123, 114), (63, 185, 80)]
    ),
}
# Rich's own frame would load a font from the web.
SVG = """<svg viewBox="0 0 {width} {height}" xml:space="preserve" xmlns="http://www.w3.org/2000/svg">
<style>.{unique_id}-matrix {{font: {char_height}px "DejaVu Sans Mono", Menlo, Consolas, monospace}}
{styles}</style><defs>{lines}</defs>{chrome}
<g transform="translate({terminal_x}, {terminal_y})" class="{unique_id}-matrix">{matrix}</g></svg>
"""


def output(commands, database):
    for command in commands:
        terminal = Terminal(*command.split(), columns=COLUMNS, CARDGAMES_DB=database, NO_COLOR="")
        assert terminal.finish() == 0, terminal.output
    return f"$ cardgames {commands[-1]}\n{terminal.output}".replace("\r", "")


def main():
    os.environ["PATH"] = SCRIPTS + os.pathsep + os.environ["PATH"]
    with tempfile.TemporaryDirectory() as folder:
        side_by_side = Table.grid(padding=(0, 4))
        screens = (output(scene, f"{folder}/games.db").rstrip() for scene in SCENES)
        side_by_side.add_row(*map(Text.from_ansi, screens))
    for name, theme in THEMES.items():
        console = Console(record=True, width=2 * COLUMNS + 4, file=io.StringIO())
        console.print(side_by_side)
        path = Path(__file__).with_name(f"picture-{name}.svg")
        console.save_svg(str(path), title="", theme=theme, code_format=SVG, unique_id="t")


if __name__ == "__main__":
    main()
