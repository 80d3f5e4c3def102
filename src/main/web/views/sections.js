// Every section in one table. On paper it stands for the map, whose levels cannot be opened there.
import { h } from "lsg/dom.js";
import { urlLink } from "lsg/parts.js";
import { table } from "lsg/table.js";
import { currentSubsite } from "lsg/tree.js";

/** @type {View} */
export const sections = {
  id: "sections",
  title: "Sections",
  async render(context) {
    /** @type {import("lsg/tree.js").Branch[]} */
    const branches = [];
    (await currentSubsite(context)).eachBefore((branch) => branches.push(branch));
    return [
      h("h1", {}, "Sections"),
      table(
        "sections",
        [
          {
            title: "Section",
            value: ({ data }) => data.name,
            cell: ({ data, depth }) => h("div", { style: `margin-left: ${depth}em` }, data.name),
          },
          { title: "Pages", value: ({ data }) => data.size },
          {
            title: "Entry page",
            value: ({ data }) => data.entry,
            cell: ({ data }) => urlLink(context, data.entry),
          },
        ],
        branches,
        context,
      ),
    ];
  },
};
