"""Two card games for the terminal."""

__version__ = "1.2.0"
