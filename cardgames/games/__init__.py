"""The rules, pure: a move takes a position and gives a new one."""
