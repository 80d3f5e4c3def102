"""Writes the DokuWiki site's pages into the folder given as the argument.

Debian packages no blog or tag plugin, so the paged lists and tag pages are ordinary wiki pages.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from content import TAGS, Page, Site, generate

POSTS_PER_LIST = 10
SECTIONS_WITH_SIDEBAR = 2

WikiPage = tuple[str, list[str]]  # A page id, with slashes, and its blocks of wiki text.


def page_id(page: Page) -> str:
    if page.path == "home":
        return "start"
    return f"{page.path}/start" if page.children else page.path


def link_to(target: str, text: str) -> str:
    return f"[[:{target.replace('/', ':')}|{text}]]"


def link(page: Page) -> str:
    return link_to(page_id(page), page.title)


def heading(text: str, level: int = 1) -> str:
    marks = "=" * (7 - level)
    return f"{marks} {text} {marks}"


def bullets(pages: list[Page]) -> str:
    return "\n".join(f"  * {link(page)}" for page in pages)


def article(page: Page, listed: list[Page]) -> WikiPage:
    first, *rest = page.body(link)
    blocks = [heading(page.title), first]
    if listed:
        blocks += [heading("Pages", 2), bullets(listed)]
    for number, paragraph in enumerate(rest):
        if number % 2 == 0:
            blocks.append(heading(" ".join(paragraph.split()[:2]), 2))
        blocks.append(paragraph)
    return page_id(page), blocks


def tag_links(tags: list[str]) -> str:
    return "Tags: " + ", ".join(link_to(f"blog/tag/{tag}", tag) for tag in tags)


def blog_pages(blog: Page) -> Iterator[WikiPage]:
    posts = blog.children
    for post in posts:
        name, blocks = article(post, [])
        yield name, [*blocks, f"//{post.published}//", tag_links(post.tags)]
    yield "blog/tag/start", [heading("Tags"), tag_links(TAGS)]
    for tag in TAGS:
        tagged = [post for post in posts if tag in post.tags]
        yield f"blog/tag/{tag}", [heading(f"Tag: {tag}"), bullets(tagged)]

    batches = [posts[n:][:POSTS_PER_LIST] for n in range(0, len(posts), POSTS_PER_LIST)]
    names = [page_id(blog), *(f"blog/page{n + 1}" for n in range(1, len(batches)))]
    for n, batch in enumerate(batches):
        teasers = [f"**{link(post)}** ({post.published})\\\\ {post.summary}" for post in batch]
        pager = [link_to(names[n - 1], "Newer entries")] if n else []
        pager += [link_to(names[n + 1], "Older entries")] if n + 1 < len(names) else []
        yield names[n], [heading(blog.title), *teasers, " | ".join(pager), tag_links(TAGS)]


def sidebars(site: Site) -> Iterator[WikiPage]:
    """DokuWiki shows the nearest sidebar: the largest namespaces have one, the rest the root's."""
    main_menu = ["**Navigation**", bullets([site.home, *site.sections, site.blog])]
    yield "sidebar", [*main_menu, "**This wiki**", bullets(site.standalone)]
    for section in site.sections[:SECTIONS_WITH_SIDEBAR]:
        own_menu = [f"**{link(section)}**", bullets(section.children)]
        yield f"{section.path}/sidebar", [*own_menu, *main_menu]


def main() -> None:
    site = generate("dokuwiki")
    pages = [article(site.home, [*site.sections, site.blog]), *blog_pages(site.blog)]
    for root in (*site.sections, *site.standalone):
        pages += [article(page, page.children) for page in root.walk()]
    for name, blocks in (*pages, *sidebars(site)):
        file = Path(sys.argv[1], f"{name}.txt")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("\n\n".join(blocks) + "\n")


if __name__ == "__main__":
    main()
