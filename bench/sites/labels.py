"""Writes OUT_DIR/labels.json for mirrored sites. Arguments: OUT_DIR NAME=BASE_URL..."""

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

import dokuwiki_pages
import wordpress_items
from content import Page, generate


@dataclass
class Layout:
    """Where a site's pages are in its mirror."""

    file: Callable[[Page], str]
    lists: list[str]  # Patterns of a section's list pages; {} is the section's path.
    blog_archives: list[str]  # Patterns of archives that hold only posts, and so are the blog's.
    ignore: list[str]  # Patterns of archives that span sections.


LAYOUTS = {
    "wordpress": Layout(
        file=lambda page: f"{wordpress_items.url(page)[1:]}index.html",
        lists=["{}/page/*"],
        blog_archives=["category/*", "tag/*", "author/*", "20??/*"],
        ignore=[],
    ),
    "dokuwiki": Layout(
        file=lambda page: f"{dokuwiki_pages.page_id(page)}.html",
        lists=["{}/page[0-9]*"],
        blog_archives=["blog/tag/*"],
        ignore=[],
    ),
    "hugo": Layout(
        file=lambda page: f"{page.path}/index.html",
        lists=["{}/page/*", "{}/*/page/*"],
        blog_archives=[],
        ignore=["tags/*"],
    ),
}


def label(name: str, folder: Path, base_url: str) -> dict[str, object]:
    site, layout = generate(name), LAYOUTS[name]
    files = {str(file.relative_to(folder)) for file in folder.rglob("*.html")}
    roots = [*site.sections, site.blog]
    members = {}
    for root in roots:
        pages = {layout.file(page) for page in root.walk()}
        if missing := pages - files:
            sys.exit(f"{name}: the mirror lacks {len(missing)} pages, such as {min(missing)}")
        patterns = [pattern.format(root.path) for pattern in layout.lists]
        patterns += layout.blog_archives if root is site.blog else []
        pages |= {file for file in files if any(fnmatch(file, p) for p in patterns)}
        members[root.path] = sorted(pages)
    print(f"{name}: {len(files)} pages;", ", ".join(f"{n} {len(m)}" for n, m in members.items()))
    return {
        "path": str(folder),
        "baseUrl": base_url,
        "members": members,
        "entries": [layout.file(root) for root in roots],
        "ignore": layout.ignore,
    }


def main() -> None:
    out = Path(sys.argv[1]).resolve()
    base_urls = dict(argument.split("=", 1) for argument in sys.argv[2:])
    labels = {name: label(name, out / name, url) for name, url in base_urls.items()}
    (out / "labels.json").write_text(json.dumps(labels, indent=2) + "\n")


if __name__ == "__main__":
    main()
