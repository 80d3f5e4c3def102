// The page that a view is about.
import { h } from "lsg/dom.js";
import { field, form, problem, tabs } from "lsg/parts.js";
import { path } from "lsg/text.js";
import { currentSubsite } from "lsg/tree.js";

/** The server's refusal of a page, which goes on to quote the nearest ones. */
const UNKNOWN = /^Unknown page '.*'\. The nearest known one is (.*)/s;

/**
 * A view of the page that the address names, else of the current subsite's entry. A name that is
 * not known leaves the form in place.
 * @param {Context} context
 * @param {(page: Queries["context"]) => Promise<Child>} content
 */
export async function aboutPage(context, content) {
  const name = context.route.page || (await currentSubsite(context)).data.entry;
  /** @param {Changes} changes */
  const hrefOf = (changes) =>
    context.to(context.route.view, { subsite: context.route.subsite, ...changes });
  const fresh = { ...context, with: hrefOf };
  let page;
  try {
    [page] = await context.ask("context", { page: name });
  } catch (error) {
    context.remember({ page: "" });
    return pageChooser(fresh, name, error);
  }
  context.remember({ page: page.url, subsite: page.subsites.slice(1).at(-1)?.id });
  const subsites = page.subsites.map(({ id, name }) => ({
    text: name,
    href: context.to("map", { subsite: id }),
    current: false,
  }));
  return [
    h(
      "div",
      { class: "heading" },
      h(
        "div",
        {},
        tabs("Sections that hold this page", subsites, "trail"),
        h("h1", {}, page.title || page.url),
      ),
      pageChooser(fresh, page.url),
    ),
    await content(page),
  ];
}

/**
 * The box in which a page is named.
 * @param {Context} context
 * @param {string} name
 * @param {unknown} [error] why that name was refused
 */
export function pageChooser(context, name, error) {
  const chooser = form(
    context,
    "Go",
    field("Page", "page", path(context, name), "A URL or a path"),
  );
  if (error) chooser.append(refusal(context, name, error));
  return chooser;
}

/**
 * @param {Context} context
 * @param {string} name
 * @param {unknown} error
 */
function refusal(context, name, error) {
  const nearest = error instanceof Error && UNKNOWN.exec(error.message);
  if (!nearest) return problem(error);
  const links = [...nearest[1].matchAll(/'(\S+)'[,.](?: |$)/g)].map(([, url], at) => [
    at > 0 && ", ",
    h("a", { href: context.with({ page: url }) }, path(context, url)),
  ]);
  return h(
    "p",
    { class: "problem", role: "alert" },
    `The site has no page “${name}”. The nearest are `,
    links,
    ".",
  );
}
