"""The servers that the crawl benchmarks run on loopback."""

import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

LSG = str(Path(__file__).resolve().parent.parent / "lsg")


@contextmanager
def running(command: list[str], port: int) -> Iterator[None]:
    """Runs a server while the block lasts, which starts once the server's port is open."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            while not is_open(port):
                if server.poll() is not None:
                    raise SystemExit(f"{command[0]} did not start")
                time.sleep(0.1)
            yield
        finally:
            server.terminate()


def is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def nginx(folder: Path) -> Iterator[str]:
    """Serves a folder, and gives its URL."""
    port = free_port()
    with tempfile.TemporaryDirectory() as scratch:
        settings = Path(scratch, "nginx.conf")
        settings.write_text(
            f"daemon off; master_process off; pid {scratch}/pid; error_log /dev/null; events {{}}"
            " http { types { text/html html; } default_type application/octet-stream;"
            f' access_log off; server {{ listen 127.0.0.1:{port}; root "{folder.resolve()}"; }} }}'
        )
        with running(["nginx", "-e", "/dev/null", "-c", str(settings)], port):
            yield f"http://127.0.0.1:{port}/"


@contextmanager
def lsg_serve(data: Path) -> Iterator[None]:
    """Keeps a store open, so that each command need not start it."""
    port = free_port()
    options = ["--data", str(data), "--bolt-port", "0", "--http-port", str(port)]
    with running([LSG, "serve", *options], port):
        yield
