// What a view is given. All of its answers come from one revision of its site.
import { address, changed } from "lsg/address.js";
import { statement } from "lsg/cypher.js";

/**
 * What the app does for one drawing of a view.
 * @typedef {Pick<Context, "route" | "go" | "remember" | "tell"> & {
 *   queries: HTMLElement, isShown: () => boolean, onChange: () => void }} Frame
 */

/**
 * @param {Source} source
 * @param {Queries["site"]} site
 * @param {Frame} frame
 * @returns {Context}
 */
export function contextOf(source, site, frame) {
  const { route, go, remember, tell, queries } = frame;
  const change = source.change ?? (() => Promise.reject(new Error("A report cannot be changed.")));
  let changing = false;

  /**
   * @param {string} name
   * @param {Arguments} [others]
   */
  function offer(name, others) {
    const given = { ...others, site: site.name };
    queries.querySelector(`[data-query="${name}"]`)?.remove();
    queries.append(statement(source, name, given));
    return given;
  }

  async function isCurrent() {
    if (!source.live) return true;
    const matters = () => frame.isShown() && !changing;
    try {
      const [{ revision }] = await source.ask("revision", { site: site.name });
      if (revision === site.revision) return true;
      if (matters()) await go();
    } catch (error) {
      if (matters()) tell(error);
    }
    return false;
  }

  /** @param {unknown} error */
  async function fail(error) {
    await isCurrent();
    return Promise.reject(error);
  }

  return {
    site,
    route,
    live: source.live,
    go,
    remember,
    tell,
    isCurrent,
    ask: (name, others) => source.ask(name, offer(name, others), site.revision).catch(fail),
    async change(name, others) {
      changing = true;
      const rows = await change(name, offer(name, others), site.revision).catch((error) => {
        changing = false;
        return fail(error);
      });
      frame.onChange();
      return rows;
    },
    to: (view, changes) => address({ view, site: site.name, assessor: route.assessor, ...changes }),
    with: (changes) => address(changed(route, changes)),
  };
}
