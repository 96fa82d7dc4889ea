import os
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management import call_command
from django.db import connections

from puzzles import datadir
from puzzles.backups.upgrading import upgrade
from puzzles.commands import PlainCommand
from puzzles.serving import addresses, server
from puzzles.signals import serving


class Command(PlainCommand):
    help = "Bring the database up to date and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="let other devices connect")
        parser.add_argument("--workers", type=int, default=server.WORKERS, help="server processes")

    def handle(self, *args: Any, port: int, lan: bool, workers: int, **options: Any) -> None:
        host = "0.0.0.0" if lan else "127.0.0.1"
        server.check_port(host, port)
        datadir.prepare(settings.DATA_DIR, settings.SECRET_KEY)
        with datadir.writing_to(settings.DATA_DIR):
            if kept := upgrade():
                self.stdout.write(f"The database was upgraded. The old one is kept as {kept}")
            call_command("collectstatic", interactive=False, verbosity=0)

        url = settings.PUBLIC_URL or f"http://127.0.0.1:{port}"
        notes = [note for _receiver, note in serving.send(self, url=url) if note]
        lan_urls = [f"http://{ip}:{port}" for ip in addresses.lan_addresses()] if lan else None
        if lan_urls:
            os.environ[addresses.LAN_URL] = lan_urls[0]
        connections.close_all()
        server.run(host, port, workers, on_ready=lambda: self.announce(url, lan_urls, notes))

    def announce(self, url: str, lan_urls: list[str] | None, notes: list[str]) -> None:
        self.stdout.write(f"Puzzles is running at {url}/")
        if lan_urls is not None:
            self.announce_lan(lan_urls)
        for note in notes:
            self.stdout.write(f"\n{note}")
        self.stdout.write(f"\nIts data is in {settings.DATA_DIR}. Press Ctrl+C to stop.")
        self.stdout.flush()

    def announce_lan(self, urls: list[str]) -> None:
        if not urls:
            self.stdout.write("\nThis computer is not on a network. Join one and start again.")
            return
        self.stdout.write(f"\nPupils open {urls[0]}/")
        # Block characters are half the size, but an old Windows code page may lack them.
        compact = "utf" in (getattr(self.stdout, "encoding", "") or "").lower()
        segno.make_qr(f"{urls[0]}/").terminal(compact=compact, border=2)
        if urls[1:]:
            self.stdout.write(f"If that fails, try {' or '.join(urls[1:])}")
