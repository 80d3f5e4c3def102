"""Compares selective crawls with a full one, on a folder that nginx serves on loopback.

usage: python3 bench/selective.py FOLDER START_PATH [LSG_IMPORT_OPTION...]

Runs the experiment of Mendes Rodrigues et al. (2006, section 4.2), then --strategy blocks from the
start page alone. A structural block of the full crawl is found if the smaller crawl has one whose
targets overlap its own by a Jaccard index of 0.7. A top-level subsite is found if the smaller crawl
has one that matches it as well, among the pages read.
"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from servers import LSG, lsg_serve, nginx

FAST = ["--concurrency", "16", "--delay", "0", "--fresh"]
MATCH = 0.7
SEED = 2006

PAGES = "MATCH (p:Page {site: $site}) RETURN p.url AS url ORDER BY url"
MENUS = """MATCH (b:Structural {site: $site}) WHERE COUNT { (b)<-[:CONTAINS]-() } > 1
RETURN COLLECT { MATCH (b)-[:TARGETS]->(t) RETURN t.url } AS urls"""
SUBSITES = """CALL lsg.subsites($site) YIELD id, level WHERE level > 0
CALL lsg.members($site, id) YIELD url RETURN id, level, collect(url) AS urls"""


class Crawl:
    """The pages, structural blocks and top-level subsites that one import gives."""

    def __init__(self, data: Path, *arguments: str) -> None:
        self.store = ["--data", str(data), "--site", "crawl"]
        subprocess.run(
            [LSG, "import", *arguments, *FAST, *self.store], check=True, capture_output=True
        )
        self.pages = [row["url"] for row in self.query(PAGES)]
        self.menus = [set(row["urls"]) for row in self.query(MENUS)]
        rows = self.query(SUBSITES)
        self.subsites = [set(row["urls"]) for row in rows]
        self.sections = [set(row["urls"]) for row in rows if row["level"] == 1]
        subprocess.run([LSG, "drop", *self.store], check=True, capture_output=True)

    def query(self, cypher: str) -> Any:
        return json.loads(
            subprocess.check_output([LSG, "query", cypher, "--format", "json", *self.store])
        )


def found(wanted: list[set[str]], candidates: list[set[str]]) -> str:
    hits = sum(
        any(len(one & other) >= MATCH * len(one | other) for other in candidates) for one in wanted
    )
    return f"{hits} of {len(wanted)} ({hits / max(1, len(wanted)):.0%})"


def report(name: str, full: Crawl, part: Crawl) -> None:
    sections = [section & set(part.pages) for section in full.sections]
    print(
        f"| {name} | {len(part.pages):,} ({len(part.pages) / len(full.pages):.0%})"
        f" | {found(full.menus, part.menus)} | {found(sections, part.sections)}"
        f" | {found(sections, part.subsites)} |",
        flush=True,
    )


def main(folder: str, start_path: str, *options: str) -> None:
    with tempfile.TemporaryDirectory() as scratch, nginx(Path(folder)) as root:
        data = Path(scratch)
        start = [root + start_path, "--base-url", root]
        with lsg_serve(data):
            full = Crawl(data, *start)
            print(f"{len(full.pages):,} pages")
            print("| Crawl | Pages | Structural blocks | Top-level subsites | At any level |")
            for percent in (1, 10):
                seeds = data / "seeds.txt"
                count = len(full.pages) * percent // 100
                seeds.write_text("\n".join(random.Random(SEED).sample(full.pages, count)))
                for name, strategy in (("one step", "all"), ("one step in blocks", "blocks")):
                    part = Crawl(data, str(seeds), "--depth", "1", "--strategy", strategy)
                    report(f"{percent}% seeds, {name}", full, part)
            part = Crawl(data, *start, "--strategy", "blocks", *options)
            report("`--strategy blocks`", full, part)
            limit = str(len(part.pages))
            report("`--max-pages`, as many", full, Crawl(data, *start, "--max-pages", limit))


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
