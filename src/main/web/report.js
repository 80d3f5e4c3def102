// The report: the views that need no server, with the answers that were packed into it.
import { start } from "lsg/app.js";
import { embedded } from "lsg/embedded.js";
import { printWhole } from "lsg/paper.js";
import { audit } from "lsg/views/audit.js";
import { diagram } from "lsg/views/diagram.js";
import { graphs } from "lsg/views/graphs.js";
import { map } from "lsg/views/map.js";
import { sections } from "lsg/views/sections.js";
import { statistics } from "lsg/views/statistics.js";
import { summary } from "lsg/views/summary.js";

/** @typedef {{name: string, parameters: Arguments, rows: any[]}} Answer */

const data = /** @type {{site: string, cypher: Source["cypher"], answers: Answer[]}} */ (
  await embedded()
);

/**
 * @param {string} name
 * @param {Arguments} given
 */
function key(name, given) {
  return name + JSON.stringify(given, Object.keys(given).sort());
}

const answers = new Map(
  data.answers.map(({ name, parameters, rows }) => [key(name, parameters), rows]),
);

/** @type {Source} */
const source = {
  live: false,
  cypher: data.cypher,
  browser: "",
  sites: async () => [{ name: data.site, state: "ready", pages: 0 }],
  async ask(name, given) {
    const rows = answers.get(key(name, given));
    if (!rows)
      throw new Error(
        "The report has this only for its largest sections. The explorer of 'lsg serve' has it for all.",
      );
    return rows;
  },
};

await start(source, [summary, map, diagram, graphs, statistics, audit]);
await printWhole(source, data.site, [summary, sections, diagram, graphs, statistics, audit]);
