"""The seeded generator of each test site's pages, free of any markup."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta

# Section title: (number of children, most grandchildren under one child). All have a blog too.
SHAPES = {
    "wordpress": {
        "Guides": (8, 14),
        "Plants": (6, 10),
        "Projects": (5, 7),
        "Courses": (4, 6),
        "About": (6, 2),
    },
    "dokuwiki": {
        "Handbook": (9, 16),
        "Plants": (6, 14),
        "Projects": (7, 6),
        "Tools": (24, 0),
        "Community": (11, 0),
    },
    "hugo": {
        "Guides": (7, 16),
        "Recipes": (46, 0),
        "Plants": (4, 14),
        "Projects": (23, 0),
        "Events": (12, 0),
    },
}
POSTS = 85
ADJECTIVES = """early late hardy tender wild shaded sunny dry damp raised native dwarf climbing
    winter summer spring autumn small urban coastal""".split()
NOUNS = """beds borders seeds roots bulbs hedges ponds paths frames orchards herbs beans apples
    ferns grasses roses meadows cuttings pots trellises berries squashes lawns walls""".split()
VERBS = "need shelter follow replace outgrow suit feed protect crowd improve".split()
TAGS = """beginners compost water soil pests pruning harvest wildlife budget containers frost
    pollinators""".split()
CATEGORIES = ["news", "diary", "reviews", "tips"]


@dataclass(eq=False)
class Page:
    title: str
    path: str
    published: date
    children: list["Page"] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    category: str = ""
    summary: str = ""
    paragraphs: list[tuple[str, "Page | None"]] = field(default_factory=list)

    @property
    def slug(self) -> str:
        return self.path.rpartition("/")[2]

    def walk(self) -> Iterator["Page"]:
        """This page and all below it, parents first."""
        yield self
        for child in self.children:
            yield from child.walk()

    def body(self, link: Callable[["Page"], str]) -> list[str]:
        """The paragraphs, with each in-content link written by `link`."""
        return [f"{text} See also {link(to)}." if to else text for text, to in self.paragraphs]


@dataclass
class Site:
    home: Page
    standalone: list[Page]
    sections: list[Page]
    blog: Page


class Generator:
    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed)
        self.titles = [f"{a} {n}".capitalize() for a in ADJECTIVES for n in NOUNS]
        self.random.shuffle(self.titles)

    def page(self, title: str, parent: Page | None = None) -> Page:
        slug = title.lower().replace(" ", "-")
        published = date(2021, 1, 1) + timedelta(days=self.random.randrange(730))
        page = Page(title, f"{parent.path}/{slug}" if parent else slug, published)
        page.summary = self.sentence()
        if parent:
            page.tags = self.random.sample(TAGS, self.random.randint(1, 3))
            parent.children.append(page)
        return page

    def section(self, title: str, children: int, most_grandchildren: int) -> Page:
        section = self.page(title)
        for _ in range(children):
            child = self.page(self.titles.pop(), section)
            if most_grandchildren and self.random.random() < 0.8:
                for _ in range(self.random.randint(2, most_grandchildren)):
                    self.page(self.titles.pop(), child)
        return section

    def blog(self) -> Page:
        blog = self.page("Blog")
        for _ in range(POSTS):
            self.page(self.titles.pop(), blog).category = self.random.choice(CATEGORIES)
        blog.children.sort(key=lambda post: post.published, reverse=True)
        return blog

    def sentence(self) -> str:
        words = (ADJECTIVES, NOUNS, VERBS, ["the"], ADJECTIVES, NOUNS, ["near the"], NOUNS)
        return " ".join(map(self.random.choice, words)).capitalize() + "."

    def write(self, page: Page, near: list[Page], far: list[Page]) -> None:
        """Two paragraphs in five hold a link, and four links in five go to a `near` page."""
        for _ in range(self.random.randint(2, 6)):
            text = " ".join(self.sentence() for _ in range(self.random.randint(2, 6)))
            target = self.random.choice(near if self.random.random() < 0.8 else far)
            linked = self.random.random() < 0.4 and target is not page
            page.paragraphs.append((text, target if linked else None))


def generate(name: str) -> Site:
    generator = Generator(name)
    site = Site(
        home=generator.page("Home"),
        standalone=[generator.page(title) for title in ("Contact", "Privacy", "Terms")],
        sections=[generator.section(title, *shape) for title, shape in SHAPES[name].items()],
        blog=generator.blog(),
    )
    groups = [list(root.walk()) for root in (*site.sections, site.blog)]
    for group in groups:
        others = [page for other in groups if other is not group for page in other]
        for page in group:
            generator.write(page, group, others)
    everything = [page for group in groups for page in group]
    generator.write(site.home, everything, everything)
    for page in site.standalone:
        generator.write(page, site.standalone, everything)
    return site
