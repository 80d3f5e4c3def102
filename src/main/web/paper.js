// Prints all views of the report in one go, whichever of them is on the screen.
import { contextOf } from "lsg/context.js";
import { h } from "lsg/dom.js";
import { allLoaded, problem, remarks } from "lsg/parts.js";
import { tellTables } from "lsg/table.js";

/**
 * Printing does not wait, so the views are drawn ahead. They are in the document only meanwhile.
 * @param {Source} source
 * @param {string} name the site's
 * @param {View[]} views
 */
export async function printWhole(source, name, views) {
  const [site] = await source.ask("site", { site: name });
  const nothing = async () => {};
  const sheets = views.map(async (view, at) => {
    const context = contextOf(source, site, {
      route: { view: view.id, site: name },
      queries: h("ul"),
      go: nothing,
      remember: nothing,
      tell: nothing,
      onChange: nothing,
      isShown: () => false,
    });
    return h("article", {}, at === 0 && remarks(site), await view.render(context).catch(problem));
  });
  const paper = h("div", { class: "paper" }, await Promise.all(sheets));
  await allLoaded();
  addEventListener("beforeprint", (event) => {
    document.body.append(paper);
    tellTables(event);
  });
  addEventListener("afterprint", () => paper.remove());
  document
    .getElementById("theme")
    ?.before(h("button", { id: "print", onclick: () => print() }, "Print"));
}
