"""Exact advice, worked out from positions. A position holds no seed and no hidden card."""
