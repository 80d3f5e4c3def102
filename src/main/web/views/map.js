// The site map: one subsite with its children, and what it is made of.
import { h } from "lsg/dom.js";
import { field, form, later, note, pageLink, panel, urlLink } from "lsg/parts.js";
import { table } from "lsg/table.js";
import { count } from "lsg/text.js";
import { currentSubsite, trail } from "lsg/tree.js";
import { mapEditor } from "lsg/views/map-editor.js";
import { mapPicture } from "lsg/views/map-picture.js";
import { subsiteDetails } from "lsg/views/subsite.js";

const MAX_HITS = 200;

/** @type {View} */
export const map = {
  id: "map",
  title: "Site map",
  async render(context) {
    const sought = context.live ? (context.route.words ?? "") : "";
    const branch = await currentSubsite(context);
    const hits = sought
      ? await context.ask("search", { words: sought, subsite: branch.parent && branch.data.id })
      : null;
    const editor = context.live ? await mapEditor(context, branch) : null;
    const commands = editor ? [editor.column] : [];
    const content = [
      h(
        "div",
        { class: "heading" },
        h(
          "div",
          {},
          !!branch.parent && trail(branch, (subsite) => context.with({ subsite, rows: "" })),
          h("h1", {}, branch.data.name),
        ),
        context.live &&
          form(
            context,
            "Search",
            field("Find pages", "words", sought, "Words in titles and links"),
          ),
      ),
      editor?.toolbar,
      mapPicture(context, branch, hits),
      hits && hitList(context, hits, !!branch.parent, commands),
      editor?.review,
      later(() => subsiteDetails(context, branch, commands)),
    ];
    return editor ? editor.around(content) : content;
  },
};

/**
 * @param {Context} context
 * @param {Queries["search"][]} hits those in the subsite that is shown
 * @param {boolean} zoomed
 * @param {import("lsg/table.js").Column<PageRef>[]} commands
 */
function hitList(context, hits, zoomed, commands) {
  return panel(
    `${count(hits.length, "hit")} for “${context.route.words}”`,
    zoomed &&
      h(
        "p",
        {},
        h("a", { href: context.with({ subsite: "", rows: "" }) }, "Search the whole site"),
      ),
    hits.length === MAX_HITS &&
      note(`The map counts the best ${MAX_HITS}. More words narrow the search.`),
    hits.length > 0 &&
      table(
        "hits",
        [
          {
            title: "Page",
            value: (hit) => hit.title,
            cell: (hit) => pageLink(context, hit.url, hit.title),
          },
          { title: "URL", value: (hit) => hit.url, cell: (hit) => urlLink(context, hit.url) },
          {
            title: "Section",
            value: (hit) => hit.name,
            cell: (hit) => h("a", { href: context.with({ subsite: hit.subsite }) }, hit.name),
          },
          ...commands,
        ],
        hits,
        context,
      ),
  );
}
