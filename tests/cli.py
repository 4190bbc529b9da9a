"""Running the `whitecell` command as a user would."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "bot.cli"]


def environment(**settings):
    """The developer's own tokens must not reach a test."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("DISCORD", "SLACK", "WHITECELL"))}
    return {**kept, "PYTHONPATH": str(ROOT), **settings}


def whitecell(folder, *arguments, stdin=b"", status=0, **settings):
    """Run it in a folder, check its exit status, and return all that it printed."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(
        command, input=data, capture_output=True, cwd=folder, env=environment(**settings), check=False
    )
    printed = (done.stdout + done.stderr).decode()
    assert done.returncode == status, printed
    assert "Traceback" not in printed
    return printed


def json_lines(printed):
    return [json.loads(line) for line in printed.splitlines()]
