"""Prints the WordPress site's pages and posts as JSON, for wordpress/install.php."""

import json
import sys

from content import Page, generate


def url(page: Page) -> str:
    return f"/{page.published:%Y/%m/%d}/{page.slug}/" if page.category else f"/{page.path}/"


def link(page: Page) -> str:
    return f'<a href="{url(page)}">{page.title}</a>'


def item(page: Page, listed: list[Page]) -> dict[str, object]:
    """WordPress 6.1 has no block for a page's children, so the body lists them."""
    blocks = [f"<p>{paragraph}</p>" for paragraph in page.body(link)]
    if listed:
        rows = "".join(f"<li>{link(child)}</li>" for child in listed)
        blocks.append(f"<h2>Read more</h2><ul>{rows}</ul>")
    return {
        "title": page.title,
        "slug": page.slug,
        "date": f"{page.published} 09:00:00",
        "content": "\n".join(blocks),
        "category": page.category,
        "tags": page.tags,
    }


def tree(page: Page) -> dict[str, object]:
    return {**item(page, page.children), "children": [tree(child) for child in page.children]}


def main() -> None:
    site = generate("wordpress")
    items = {
        "home": item(site.home, site.sections),
        "standalone": [item(page, []) for page in site.standalone],
        "sections": [tree(section) for section in site.sections],
        "blog": item(site.blog, []),
        "posts": [item(post, []) for post in site.blog.children],
    }
    json.dump(items, sys.stdout)


if __name__ == "__main__":
    main()
