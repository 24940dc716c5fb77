import os
import subprocess
from pathlib import Path

import httpx

BINARY = os.environ["MASTERMIND_BIN"]
ROOT = Path(__file__).parents[2]
PASSWORD = "a password for tests"


class Server:
    """A real server on a database of its own."""

    def __init__(self, folder, flags):
        self.database = str(folder / "games.db")
        command = [BINARY, "serve", "--listen", "127.0.0.1:0", "--database", self.database, *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().strip().rstrip("/")
        assert self.url.startswith("http://127.0.0.1:"), "the server did not start"
        self.http = httpx.Client(base_url=self.url, timeout=60)

    def stop(self):
        self.http.close()
        self.process.kill()
        self.process.communicate()

    def call(self, method, path, token=None, **arguments):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        reply = self.http.request(method, f"/api{path}", json=arguments or None, headers=headers)
        # Signing up sets a cookie, which would make every later call that account's.
        self.http.cookies.clear()
        assert reply.is_success, reply.text
        return reply.json()

    def sign_up(self, name):
        return self.call("POST", "/accounts", name=name, password=PASSWORD)["token"]

    def named_token(self, login):
        return self.call("POST", "/tokens", login, name="bot", current_password=PASSWORD)
