"""`play`: the menu, and the prompt loop."""

from typing import TYPE_CHECKING

from cardgames import lazy

if TYPE_CHECKING:
    from cardgames.cli.play import closing, loop, menu
else:
    __getattr__ = lazy.submodules(__name__)
