#!/usr/bin/env python3
"""Runs a scorer in ../shared on sites that are analysed in memory, all in one Java process.

usage: bench/accuracy.py real-sites|sites [--scc] [the scorer's own arguments]

It needs a built checkout. The scorers would otherwise start a database for each command.
--scc scores the papers' method on the real sites, whose scorer has no option for that.
"""
import json
import subprocess
import sys
from collections import defaultdict
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

ROOT = Path(__file__).resolve().parent.parent


class Analyser:
    """Answers what the scorers ask of lsg."""

    def __init__(self, method: str) -> None:
        self.method = method
        options = [f"@{file}" for file in sorted(ROOT.glob("dist/*.options"))]
        command = ["java", *options, "-cp", f"{ROOT}/src/target/lib/*"]
        self.java = subprocess.Popen(
            [*command, f"{ROOT}/bench/PrintSubsites.java"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.site: dict[str, Any] = {}

    def detect(self, folder: Path | str, base_url: str, method: str, *_: Any) -> Any:
        assert self.java.stdin and self.java.stdout
        print(folder, base_url, sep="\t", file=self.java.stdin, flush=True)
        self.site = json.loads(self.java.stdout.readline())
        return self.subsites(method)

    def subsites(self, method: str) -> list[dict[str, Any]]:
        return [row for row in self.site["subsites"] if row["method"] == method]

    def lsg(self, _: Path, command: str, subject: str, *options: str) -> str:
        if command == "import":
            self.detect(subject, options[options.index("--base-url") + 1], self.method)
            return ""
        if "lsg.subsites" in subject:
            # The scorer leaves out what has no parent, as being the whole site.
            whole = self.subsites("nested")[0]
            parts = [row for row in self.subsites(self.method) if row is not whole]
            return json.dumps([whole] + [r | {"parent": r["parent"] or whole["id"]} for r in parts])
        copies = defaultdict(list)
        for copy, page in self.site["copies"]:
            copies[page].append(copy)
        return json.dumps([{"url": page, "others": others} for page, others in copies.items()])


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    path = str(ROOT.parent / "shared" / sys.argv.pop(1) / "score")
    scorer = ModuleType("scorer")
    scorer.__file__ = path
    sys.modules["scorer"], sys.dont_write_bytecode = scorer, True
    SourceFileLoader("scorer", path).exec_module(scorer)
    analyser = Analyser("scc" if "--scc" in sys.argv else "nested")
    sys.argv = [word for word in sys.argv if word != "--scc"]
    vars(scorer).update(lsg=analyser.lsg, detect=analyser.detect)
    return int(scorer.main())


if __name__ == "__main__":
    sys.exit(main())
