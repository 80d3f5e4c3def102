"""Writes the Hugo site's Markdown into the folder given as the argument."""

import json
import sys
from pathlib import Path

from content import Page, generate


def link(page: Page) -> str:
    return f"[{page.title}](/{page.path}/)"


def write(file: Path, page: Page, menus: list[str], weight: int) -> None:
    front_matter = {
        "title": page.title,
        "date": str(page.published),
        "description": page.summary,
        "tags": page.tags,
        "menu": {menu: {"weight": weight} for menu in menus},
    }
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n\n".join([json.dumps(front_matter), *page.body(link)]) + "\n")


def main() -> None:
    site, folder = generate("hugo"), Path(sys.argv[1])
    write(folder / "_index.md", site.home, ["main"], 1)
    for weight, root in enumerate((*site.sections, site.blog, *site.standalone), 2):
        menu = "footer" if root in site.standalone else "main"
        for page in root.walk():
            name = f"{page.path}/_index.md" if page.children else f"{page.path}.md"
            write(folder / name, page, [menu] if page is root else [], weight)


if __name__ == "__main__":
    main()
