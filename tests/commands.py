"""Every command that the program declares, by the words that run it."""

from typer.main import get_command

from cardgames.cli.app import app

ROOT_COMMAND = get_command(app)
COMMANDS = dict(ROOT_COMMAND.commands)
for _group in ("new", "play"):
    _shown = {name: each for name, each in COMMANDS[_group].commands.items() if not each.hidden}
    COMMANDS |= {f"{_group} {name}": each for name, each in _shown.items()}
OPTIONS = [
    param
    for command in (ROOT_COMMAND, *COMMANDS.values())
    for param in command.params
    if param.opts[0].startswith("--")
]
