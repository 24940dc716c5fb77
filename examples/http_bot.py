"""Wins a classic game over HTTP, with the standard library alone.

mastermind serve &
python3 examples/http_bot.py [http://127.0.0.1:5000]
"""

import json
import sys
from collections import Counter
from itertools import product
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import urlopen


def post(url: str, **arguments: object) -> dict[str, Any]:
    try:
        with urlopen(url, json.dumps(arguments).encode()) as reply:
            return json.load(reply)
    except HTTPError as refusal:
        sys.exit(f"{url}: {refusal.code} {refusal.read().decode()}")
    except URLError as error:
        sys.exit(f"{url}: {error.reason}. Is `mastermind serve` running?")


def key_pegs(secret: str, guess: str) -> tuple[int, int]:
    black = sum(a == b for a, b in zip(secret, guess, strict=True))
    return black, (Counter(secret) & Counter(guess)).total() - black


def play(site: str) -> None:
    game = post(f"{site}/api/games", player="HTTP bot")
    letters = [color["letter"] for color in game["palette"]]
    codes = ["".join(pegs) for pegs in product(letters, repeat=game["config"]["pegs"])]

    while not game["finished"]:
        guess = codes[0] if game["history"] else "RROO"
        game = post(f"{site}/api/games/{game['game_id']}/guess", guess=guess)
        black, white = game["feedback"]["black"], game["feedback"]["white"]
        codes = [code for code in codes if key_pegs(code, guess) == (black, white)]
        print(f"{guess}  black {black}, white {white}  codes left: {len(codes)}")
    print(game["message"])


if __name__ == "__main__":
    play(sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:5000")
