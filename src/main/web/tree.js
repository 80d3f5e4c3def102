// The tree of a site's subsites.
import { tabs } from "lsg/parts.js";

/** @typedef {d3.HierarchyNode<Subsite>} Branch */

/**
 * The subsite that the address names, else the whole site. It says if the one named is gone.
 * @param {Context} context
 * @returns {Promise<Branch>}
 */
export async function currentSubsite(context) {
  /** @type {d3.StratifyOperator<Subsite>} */
  const stratify = d3.stratify();
  const root = stratify.parentId((row) => row.parent)(await context.ask("subsites"));
  const id = context.route.subsite;
  const found = id ? root.find((branch) => branch.id === id) : root;
  if (found) return found;
  context.remember({ subsite: "" });
  context.tell(
    "The site no longer has the section that the address named. This is the whole site.",
  );
  return root;
}

/**
 * The way down from the whole site, for zooming out.
 * @param {Branch} branch
 * @param {(id: string) => string} hrefOf
 */
export function trail(branch, hrefOf) {
  const steps = branch.ancestors().reverse();
  return tabs(
    "Sections around this one",
    steps.map((step) => ({
      text: step.data.name,
      href: hrefOf(step.data.id),
      current: step === branch,
    })),
    "trail",
  );
}
