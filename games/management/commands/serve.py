"""`serve`: the site and its simulation worker, in one process."""

import io
import threading
from argparse import ArgumentParser
from contextlib import nullcontext
from typing import Any

import segno
from django.conf import settings

from games.domain.numbers import read_whole
from games.jobs.warming import warm_up_in_background
from games.jobs.worker import Worker
from games.management import network
from games.management.base import DEFAULT_HOST, DEFAULT_PORT, CardsiteCommand
from games.management.database import prepare_database
from games.management.server import Server
from games.management.stopping import listening_for_stop

LAN_NOTICE = (
    "It is open to the local network over plain HTTP: anyone there can read and create games and "
    "reports, and nothing is encrypted. Use it on a network that you trust."
)


class Command(CardsiteCommand):
    """Serve the site until Ctrl-C or SIGTERM."""

    help = "Starts the site and its simulation worker."

    def add_arguments(self, parser: ArgumentParser) -> None:
        """Declare the arguments."""
        parser.add_argument("--host", help=f"The address to listen on. Default: {DEFAULT_HOST}.")
        parser.add_argument("--port", default=DEFAULT_PORT, help=f"Default: {DEFAULT_PORT}.")
        parser.add_argument("--lan", action="store_true", help="Open it to the local network.")
        parser.add_argument(
            "--no-worker", action="store_true", help="Leave simulations to `worker`."
        )

    def handle(self, *args: Any, **options: Any) -> None:
        """Listen, migrate, and serve."""
        host = options["host"] or ("0.0.0.0" if options["lan"] else DEFAULT_HOST)
        with network.listen(host, read_whole(options["port"], "port", 0, 65_535)) as listener:
            on_lan = options["lan"] or not (
                network.is_loopback(listener) or settings.CARDSITE_HOSTS
            )
            prepare_database()
            server = Server(listener, on_lan=on_lan)
            with listening_for_stop() as stop, nullcontext() if options["no_worker"] else Worker():
                threading.Thread(target=server.run, name="server", daemon=True).start()
                self._announce(network.addresses_of(listener, on_lan=on_lan), on_lan=on_lan)
                warm_up_in_background()
                stop.wait()
                server.task_dispatcher.shutdown(timeout=3)
        self.stdout.write("Cardsite has stopped.")

    def _announce(self, addresses: list[str], *, on_lan: bool) -> None:
        self.stdout.write(f"Cardsite is at {' and '.join(addresses)} (Ctrl-C stops it)")
        if on_lan:
            code = io.StringIO()
            segno.make(addresses[0], micro=False).terminal(code, compact=True)
            self.write_lines([LAN_NOTICE, f"Scan this for {addresses[0]}", code.getvalue()])
        self.stdout.flush()
