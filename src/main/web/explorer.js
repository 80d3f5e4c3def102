// The explorer: every view, with answers from the server.
import { start } from "lsg/app.js";
import { embedded } from "lsg/embedded.js";
import { call } from "lsg/server.js";
import { analyser } from "lsg/views/analyser.js";
import { audit } from "lsg/views/audit.js";
import { compare } from "lsg/views/compare.js";
import { diagram } from "lsg/views/diagram.js";
import { evaluate } from "lsg/views/evaluate.js";
import { graphs } from "lsg/views/graphs.js";
import { map } from "lsg/views/map.js";
import { plan } from "lsg/views/plan.js";
import { statistics } from "lsg/views/statistics.js";
import { where } from "lsg/views/where.js";

const { cypher, browser } = /** @type {Pick<Source, "cypher" | "browser">} */ (await embedded());

await start(
  {
    live: true,
    cypher,
    browser,
    sites: () => call("ask/sites", {}),
    ask: (name, given, revision) => call(`ask/${name}`, { ...given, revision }),
    change: (name, given, revision) => call(`change/${name}`, { ...given, revision }),
  },
  [map, diagram, graphs, where, analyser, statistics, audit, plan, compare, evaluate],
);
