"""A PostgreSQL server of a test's own, which it may stop and start."""

import os
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

_OWNER = "nobody" if os.name == "posix" and os.getuid() == 0 else None  # It refuses root.


def find_initdb() -> str | None:
    """Give the path of `initdb`, which Debian keeps off the PATH."""
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return shutil.which("initdb", path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))


class Postgres:
    """A server on a free loopback port."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.url = f"postgres://cardsite@127.0.0.1:{self._port}/postgres"
        self._run("initdb", "--username=cardsite", "--auth=trust", "--encoding=UTF8", "--no-sync")

    def start(self) -> None:
        """Start it, and wait until it answers."""
        options = f"-p {self._port} -k {self._folder} -c listen_addresses=127.0.0.1 -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def stop(self) -> None:
        """Stop it, cutting off its clients."""
        self._run("pg_ctl", "stop", "--mode=fast")

    def value(self, query: str) -> object:
        """Give the one value that a query selects."""
        with psycopg.connect(self.url) as connection:
            return connection.execute(query).fetchall()[0][0]

    def _run(self, name: str, *arguments: str) -> None:
        program = Path(str(find_initdb())).with_name(name)
        command = [str(program), "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, check=True, cwd=self._folder, user=_OWNER)


@contextmanager
def running_postgres() -> Iterator[Postgres]:
    """Run an empty server for the length of the block."""
    with TemporaryDirectory() as folder:
        if _OWNER:
            shutil.chown(folder, _OWNER)
        server = Postgres(folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()
