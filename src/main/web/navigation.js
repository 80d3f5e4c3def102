// The ways to other sites and other views.
import { address } from "lsg/address.js";
import { h } from "lsg/dom.js";
import { choice, panel, tabs } from "lsg/parts.js";

/**
 * The tabs keep the subsite and the page. From a site that is gone they lead to one that is not.
 * @param {Route} route
 * @param {Queries["sites"][]} sites
 * @param {View[]} views
 */
export function navigation({ view, site, subsite, page, assessor }, sites, views) {
  const known = sites.some(({ name }) => name === site);
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = (event) => {
    location.hash = address({ view, site: event.target.value });
  };
  /** @type {[string, string][]} */
  const names = sites.map(({ name }) => [name, name]);
  return [
    known && sites.length === 1
      ? h("span", { class: "site" }, site)
      : choice("Site", { id: "site", onchange }, known ? names : [["", "Choose"], ...names], site),
    tabs(
      "Views",
      views.map(({ id, title }) => ({
        text: title,
        href: address({
          view: id,
          ...(known && { site, subsite, page, assessor: id === view ? "" : assessor }),
        }),
        current: id === view,
      })),
    ),
  ];
}

/**
 * What stands in the place of a site that is gone.
 * @param {string} site
 * @param {Queries["sites"][]} sites
 */
export function otherSites(site, sites) {
  return [
    h("h1", {}, `There is no site “${site}”`),
    panel(
      "Open the map of one that is stored",
      h(
        "ul",
        { class: "pages" },
        sites.map(({ name }) => h("li", {}, h("a", { href: address({ site: name }) }, name))),
      ),
    ),
  ];
}
