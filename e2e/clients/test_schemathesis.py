"""Generated requests, valid and not, must get no 5xx and no reply outside the document."""

import json
import subprocess
from urllib.parse import urlsplit

import pytest

# Left out are the checks that a schema decides what is accepted: "5" passes for 5 on purpose,
# and no schema can say which strings are guesses.
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "unsupported_method",
    "allow_header_conformance",
]

# A made-up one would have nearly every request refused.
LANGUAGE = 'parameters.lang = "es"\n'

# Asked for a version that it has not reached, a room rightly waits 25 seconds.
NO_WAITING = """
[[operations]]
include-operation-id = "get_room"
parameters = { after = 0 }
"""


def real_ids(server, token):
    """Settings that aim the operations on one game or challenge at ones that exist."""

    def start(**settings):
        return server.call("POST", "/games", token, **settings)["game_id"]

    playing = start(preset="codebreaker", pegs=4, seed="fuzz")
    over = start(mode="maker", secret="RGBY")
    challenge = server.call("POST", "/challenges", token, secret="RGBY")["challenge_id"]
    games = dict.fromkeys(["guess", "hint", "get_game"], playing)
    games |= {"review": over, "resign": start(), "resign_by_delete": start()}
    lines = [f'parameters.challenge_id = "{challenge}"']
    for operation, game in games.items():
        lines += ["[[operations]]", f'include-operation-id = "{operation}"']
        lines += [f'parameters = {{ game_id = "{game}" }}']
    return "\n".join(lines)


@pytest.mark.parametrize("logged_in", [False, True], ids=["guest", "account"])
def test_no_reply_leaves_the_document(server, tmp_path, logged_in):
    """A guest starts with made-up ids, and an account with real ones."""
    command = ["schemathesis", "run", f"{server.url}/api/openapi.json", "--url", server.url]
    command += ["--seed", "1296", "--max-examples", "15", "--checks", ",".join(CHECKS)]
    command += ["--suppress-health-check", "all", "--report-har-path", "calls.har"]
    settings = NO_WAITING
    if logged_in:
        token = server.sign_up("Fuzzer")
        settings = real_ids(server, token) + settings
        command += ["--header", f"Authorization: Bearer {token}"]
        command += ["--exclude-operation-id", "logout", "--phases", "examples,coverage,fuzzing"]
    (tmp_path / "schemathesis.toml").write_text(LANGUAGE + settings)
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=900)
    assert run.returncode == 0, run.stdout + run.stderr

    calls = json.loads((tmp_path / "calls.har").read_text())["log"]["entries"]
    served = [call["request"]["url"] for call in calls if call["response"]["status"] == 200]
    reached = {urlsplit(url).path.rpartition("/")[2] for url in served}
    assert reached >= ({"guess", "hint", "resign", "review", "me"} if logged_in else {"solve"})
