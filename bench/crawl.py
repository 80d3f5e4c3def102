"""Times whole imports over HTTP, from nginx on loopback, each into an empty store.

usage: python3 bench/crawl.py FOLDER      beside the import of the same folder from disk
       python3 bench/crawl.py PAGES...    generated sites of these sizes
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from servers import LSG, nginx

FAST = ["--concurrency", "16", "--delay", "0", "--max-pages", "10000000"]
BRANCHES = 10


def seconds_to_import(*arguments: str) -> float:
    with tempfile.TemporaryDirectory() as data:
        start = time.monotonic()
        subprocess.run(
            [LSG, "import", *arguments, "--data", data], check=True, stdout=subprocess.DEVNULL
        )
        return time.monotonic() - start


def path_of(page: int) -> str:
    return f"/{page // 1000}/{page}.html" if page else "/index.html"


def generate(folder: Path, pages: int) -> None:
    """A tree in which each page has the main menu, its trail and a list of its children."""

    def links(targets: range | list[int]) -> str:
        items = (f'<li><a href="{path_of(to)}">Page {to}</a>' for to in targets if to < pages)
        return f"<ul>{''.join(items)}</ul>"

    for page in range(pages):
        trail = [page]
        while trail[0]:
            trail.insert(0, (trail[0] - 1) // BRANCHES)
        children = range(page * BRANCHES + 1, (page + 1) * BRANCHES + 1)
        file = folder / path_of(page)[1:]
        file.parent.mkdir(exist_ok=True)
        file.write_text(
            f"<title>Page {page}</title><header>{links(range(1, BRANCHES + 1))}</header>"
            f"<nav class=breadcrumb>{links(trail[:-1])}</nav><main>Text{links(children)}</main>"
        )


def main(arguments: list[str]) -> None:
    subprocess.run([LSG, "--version"], check=True)
    for argument in arguments:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch if argument.isdigit() else argument)
            if argument.isdigit():
                generate(folder, int(argument))
            else:
                print(f"{argument} from disk: {seconds_to_import(argument):.1f} s", flush=True)
            with nginx(folder) as url:
                print(f"{argument} crawled: {seconds_to_import(url, *FAST):.1f} s", flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1:])
