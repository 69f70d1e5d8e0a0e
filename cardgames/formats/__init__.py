"""What other programs read. None of it imports Rich."""

from typing import TYPE_CHECKING

from cardgames import lazy

if TYPE_CHECKING:
    from cardgames.formats import backup, documents, spreadsheet
else:
    __getattr__ = lazy.submodules(__name__)
