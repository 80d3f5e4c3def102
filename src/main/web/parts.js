// Small pieces that many views use.
import { h, show } from "lsg/dom.js";
import { number, path } from "lsg/text.js";

/**
 * @param {Child} title
 * @param {Child[]} content
 */
export function panel(title, ...content) {
  return h("section", { class: "panel" }, h("h2", {}, title), content);
}

/** @param {Child[]} content */
export function note(...content) {
  return h("p", { class: "note" }, content);
}

/** @param {unknown} error */
export function problem(error) {
  return h(
    "p",
    { class: "problem", role: "alert" },
    error instanceof Error ? error.message : String(error),
  );
}

const PARTIAL = "Only a part of this site was read, so its sections may be incomplete.";
const NO_HOME =
  "This site has no home page, so depth is counted from its best-ranked pages, which have depth 1. To name one, import it with --home.";

/**
 * What the reader of any view of a site must know.
 * @param {Queries["site"]} site
 */
export function remarks(site) {
  return [site.partial && PARTIAL, !site.home && NO_HOME, site.lacks].map(
    (text) => !!text && h("p", { class: "problem" }, text),
  );
}

/** @type {Set<Promise<unknown>>} */
const loading = new Set();

/**
 * A place that is filled when its content is ready, so that the rest of a view need not wait.
 * @param {() => Promise<Child>} content
 */
export function later(content) {
  const place = h("div", { "aria-busy": "true" }, note("Loading…"));
  const filled = content()
    .catch(problem)
    .then((ready) => {
      show(place, ready).removeAttribute("aria-busy");
      loading.delete(filled);
    });
  loading.add(filled);
  return place;
}

/** Waits until every such place is filled. */
export async function allLoaded() {
  while (loading.size > 0) await Promise.all(loading);
}

/**
 * A part that opens, and is still open on the way back.
 * @param {Context} context
 * @param {string} name
 * @param {string} summary
 * @param {Child[]} content
 */
export function fold(context, name, summary, ...content) {
  const key = `${name}.open`;
  /** @param {{target: HTMLDetailsElement}} event */
  const ontoggle = ({ target }) => context.remember({ [key]: target.open ? "yes" : "" });
  return h("details", { open: !!context.route[key], ontoggle }, h("summary", {}, summary), content);
}

/** @param {[string, Child][]} figures captions and values */
export function tiles(figures) {
  return h(
    "dl",
    { class: "tiles" },
    figures.map(([caption, value]) => h("div", {}, h("dt", {}, caption), h("dd", {}, value))),
  );
}

/**
 * Links of which one is the current one.
 * @param {string} label
 * @param {{text: Child, href: string, current: boolean}[]} choices
 * @param {string} [style]
 */
export function tabs(label, choices, style = "tabs") {
  return h(
    "nav",
    { class: style, "aria-label": label },
    choices.map(({ text, href, current }) =>
      h("a", { href, "aria-current": current && "page" }, text),
    ),
  );
}

/**
 * In the explorer it leads to the page's place in the site. A report has only the page's own URL.
 * @param {Context} context
 * @param {string} url
 * @param {string} [text]
 */
export function pageLink(context, url, text) {
  const label = text || path(context, url);
  return context.live
    ? h("a", { href: context.to("where", { page: url }), title: url }, label)
    : urlLink(context, url, label);
}

/**
 * A URL's path, which opens it on its host. A folder that was given no base URL has no host.
 * @param {Context} context
 * @param {string} url
 * @param {string} [text]
 */
export function urlLink(context, url, text = path(context, url)) {
  return /^https?:\/\/(?![^/]*\.invalid\/)/.test(url)
    ? h("a", { class: "url", href: url, title: url, target: "_blank", rel: "noreferrer" }, text)
    : h("span", { title: url }, text);
}

/**
 * @param {Context} context
 * @param {(PageRef & {page?: boolean})[]} pages `page` is false for a target that is not one
 * @param {number} total
 */
export function pageList(context, pages, total) {
  return h(
    "ul",
    { class: "pages" },
    pages.map(({ url, title, page }) =>
      h(
        "li",
        {},
        page === false ? title : pageLink(context, url, title),
        h("small", {}, urlLink(context, url)),
      ),
    ),
    total > pages.length && h("li", { class: "note" }, `and ${number(total - pages.length)} more`),
    total === 0 && h("li", { class: "note" }, "None"),
  );
}

/**
 * A form that puts its fields into the address of the view.
 * @param {Context} context
 * @param {string} button
 * @param {Child[]} fields
 */
export function form(context, button, ...fields) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const values = [...new FormData(event.currentTarget)].map(([name, value]) => [
      name,
      String(value).trim(),
    ]);
    context.go(context.with(Object.fromEntries(values)));
  };
  return h("form", { class: "fields", onsubmit }, fields, h("button", {}, button));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string} value
 * @param {string} placeholder
 */
export function field(label, name, value, placeholder) {
  return h(
    "label",
    { class: "wide" },
    label,
    h("input", {
      id: `field-${name}`,
      name,
      value,
      placeholder,
      autocomplete: "off",
      spellcheck: "false",
    }),
  );
}

/**
 * @param {string} label
 * @param {import("lsg/dom.js").Attributes} attributes
 * @param {[string, string][]} options values and their texts
 * @param {string | undefined} chosen
 */
export function choice(label, attributes, options, chosen) {
  return h(
    "label",
    {},
    label,
    h(
      "select",
      attributes,
      options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
    ),
  );
}
