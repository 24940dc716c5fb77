import os
import subprocess
import sys

import pytest

from support import BINARY, ROOT


@pytest.mark.parametrize(
    ("example", "arguments", "player"),
    [
        ("http_bot.py", ["{url}/"], "HTTP bot"),
        ("mcp_client.py", ["{url}/mcp"], "MCP client"),
        ("mcp_client.py", [], "MCP client"),
    ],
)
def test_an_example_wins(server, tmp_path, example, arguments, player):
    (tmp_path / "mastermind").symlink_to(BINARY)
    path = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"
    env = {**os.environ, "PATH": path, "MASTERMIND_DATABASE": server.database}
    arguments = [argument.format(url=server.url) for argument in arguments]
    command = [sys.executable, ROOT / "examples" / example, *arguments]

    assert "You broke the code" in subprocess.check_output(command, env=env, text=True, timeout=60)
    assert [win["player"] for win in server.call("GET", "/scores")["top_scores"]] == [player]
