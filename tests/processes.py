"""The real program as a real process."""

import subprocess

from tests.terminal import PROGRAM


def start(*args, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*PROGRAM, *map(str, args)], encoding="utf-8", **pipes | options)


def finish(process, input=None):
    output, errors = process.communicate(input, timeout=120)
    return subprocess.CompletedProcess(process.args, process.returncode, output, errors)


def run(*args, input=None, **options):
    return finish(start(*args, **options), input)
