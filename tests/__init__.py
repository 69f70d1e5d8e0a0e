import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LONG = bool(os.environ.get("CARDGAMES_LONG"))  # the long runs of docs/reliability.md
POSIX = os.name == "posix"
needs_posix = pytest.mark.skipif(not POSIX, reason="needs POSIX signals, links or permissions")
os.environ["COLUMNS"] = "80"  # the width of --help is settled as the program loads
