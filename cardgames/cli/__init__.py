"""The command line. It reaches the heavy packages lazily, so that `--help` stays quick."""

from typing import TYPE_CHECKING

from cardgames import lazy

if TYPE_CHECKING:
    from cardgames.cli import coaching, files, play
else:
    __getattr__ = lazy.submodules(__name__)
