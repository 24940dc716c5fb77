"""Wins a classic game over MCP, by asking the solve tool for each guess.

pip install "mcp>=2"
python3 examples/mcp_client.py                            # starts `mastermind mcp`
python3 examples/mcp_client.py http://127.0.0.1:5000/mcp  # uses a running server
"""

import asyncio
import os
import sys
from typing import Any

from mcp import Client, StdioServerParameters


async def call(client: Client, tool: str, **arguments: object) -> dict[str, Any]:
    result = await client.call_tool(tool, arguments)
    if result.is_error:
        raise RuntimeError(result.content[0].text)
    return result.structured_content


async def play(server: str | StdioServerParameters) -> None:
    async with Client(server) as client:
        game = await call(client, "new_game", player="MCP client")
        history = []
        while not game["finished"]:
            advice = await call(client, "solve", history=history)
            guess = advice["suggestion"]["letters"]
            game = await call(client, "guess", game_id=game["game_id"], guess=guess)
            history.append({"guess": guess, **game["feedback"]})
            print(game["message"])


if __name__ == "__main__":
    # The SDK passes on few variables by itself, and MASTERMIND_DATABASE is not one of them.
    local = StdioServerParameters(command="mastermind", args=["mcp"], env=dict(os.environ))
    asyncio.run(play(sys.argv[1] if len(sys.argv) > 1 else local))
