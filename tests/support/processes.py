"""Real Cardsite processes, and a small client for their API."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

CHECKOUT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(CHECKOUT / "manage.py"))


def wait_for(condition, seconds=90):
    """Poll until something is true, and give it. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "Gave up waiting."
        time.sleep(0.03)
    return result


class Site:
    """A running server."""

    def __init__(self, process, url):
        self.process, self.url = process, url.rstrip("/")

    def request(self, path, body=None, method=None, **headers):
        """Give the status, headers and text of a response."""
        data = None if body is None else json.dumps(body).encode()
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        request = Request(
            self.url + path, data, {"Content-Type": "application/json"} | headers, method=method
        )
        try:
            response = build_opener(ProxyHandler({})).open(request, timeout=90)
        except HTTPError as error:
            response = error
        with response:
            return response.status, response.headers, response.read().decode()

    def api(self, path, body=None, **options):
        """Give the document of a successful API call."""
        status, _, text = self.request(f"/api/{path}", body, **options)
        assert status < 300, text
        return json.loads(text)

    def simulation_when(self, run, condition=lambda run: run["status"] == "done"):
        """Wait until a simulation's document meets a condition, and give it."""

        def look():
            document = self.api(f"simulations/{run['id']}")
            return condition(document) and document

        return wait_for(look)


class Processes:
    """Runs commands with one data folder. SQLite, unless `environment` names a database."""

    def __init__(self, folder, program=MANAGE):
        self.folder, self.program = folder, program
        inherited = {
            k: v
            for k, v in os.environ.items()
            if k not in ("DATABASE_URL", "DJANGO_SETTINGS_MODULE")
        }
        self.environment = inherited | {
            "CARDSITE_DATA_DIR": str(folder / "data"),
            "PYTHONUNBUFFERED": "1",
        }
        self._started = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for process in self._started:
            process.kill()
            process.wait()

    def run(self, *arguments, stdin=b"", **environment):
        """Run a command to its end."""
        done = subprocess.run(
            [*self.program, *arguments],
            input=stdin,
            capture_output=True,
            cwd=self.folder,
            env=self.environment | environment,
            timeout=120,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        return done

    def start(self, *arguments, until, **environment):
        """Start a command and wait until it prints a match for `until`. `log()` is its output."""
        path = self.folder / f"log-{len(self._started)}.txt"
        with path.open("wb") as log:
            process = subprocess.Popen(
                [*self.program, *arguments],
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env=self.environment | environment,
            )
        self._started.append(process)
        process.log = lambda: path.read_text("utf-8")
        wait_for(lambda: re.search(until, process.log()) or process.poll() is not None)
        assert re.search(until, process.log()), process.log()
        return process

    def serve(self, *arguments, **environment):
        """Start `serve` on a free loopback port."""
        process = self.start("serve", "--port", "0", *arguments, until=r"Ctrl-C", **environment)
        return Site(process, re.search(r"http://\S+", process.log())[0])
