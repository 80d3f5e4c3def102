// Shows the view that the address names, and again whenever the address or the site changes.
import { address, currentRoute } from "lsg/address.js";
import { contextOf } from "lsg/context.js";
import { h, show } from "lsg/dom.js";
import { navigation, otherSites } from "lsg/navigation.js";
import { allLoaded, problem, remarks } from "lsg/parts.js";
import { shell } from "lsg/shell.js";
import { welcome } from "lsg/views/welcome.js";

const CHANGED = "The site has changed since you last looked. This is how it is now.";

/** Notes how far the view is scrolled, for the way back. */
function markPlace() {
  history.replaceState({ top: scrollY }, "");
}

/**
 * @param {Source} source
 * @param {View[]} views
 */
export function start(source, views) {
  const bar = h("div", { class: "bar" });
  const main = shell(bar);
  /** @type {Map<string, number>} the revision of each site that the user last saw */
  const seen = new Map();
  /** @type {Context | undefined} */
  let shown;
  let latest = 0;

  /** @param {string} [href] */
  function go(href = location.hash) {
    if (href === location.hash) markPlace();
    else history.pushState(null, "", href);
    return draw();
  }

  async function draw() {
    const turn = ++latest;
    const isShown = () => turn === latest;
    const route = currentRoute();
    const view = views.find(({ id }) => id === route.view) ?? views[0];
    const notice = h("div", { class: "news" });
    /** @type {Queries["sites"][]} */
    let sites = [];
    /** @type {Context | undefined} */
    let context;

    /** @param {unknown} message */
    const tell = (message) => void show(notice, problem(message));

    /** @param {Changes} changes */
    function remember(changes) {
      if (!isShown()) return;
      const href = address(Object.assign(route, changes));
      if (href !== location.hash) history.replaceState(history.state, "", href);
      if (notice.isConnected && ("subsite" in changes || "page" in changes))
        show(bar, navigation(route, sites, views));
    }

    async function render() {
      sites = await source.sites();
      if (sites.length === 0) return welcome();
      const usual = sites.find(({ state }) => state === "ready") ?? sites[0];
      remember({ view: view.id, site: route.site ?? usual.name });
      if (!sites.some(({ name }) => name === route.site)) return otherSites(route.site, sites);
      const [site] = await source.ask("site", { site: route.site });
      if ((seen.get(site.name) ?? site.revision) !== site.revision) tell(CHANGED);
      const queries = h("ul");
      const onChange = () => seen.delete(site.name);
      context = contextOf(source, site, { route, go, remember, tell, queries, isShown, onChange });
      return [
        remarks(site),
        await view.render(context),
        h("details", { class: "cypher" }, h("summary", {}, "Cypher behind this view"), queries),
      ];
    }

    main.ariaBusy = "true";
    const content = await render().catch((error) => [
      problem(error),
      h("p", {}, h("a", { href: address({ site: route.site }) }, "Open the whole map")),
    ]);
    if (!isShown()) return;
    shown = context;
    if (shown) seen.set(shown.site.name, shown.site.revision);
    const focused = document.activeElement?.id;
    show(bar, sites.length > 0 && navigation(route, sites, views));
    show(main, notice, content).ariaBusy = null;
    document.title = [view.title, route.site, "lsg"].filter(Boolean).join(" · ");
    const top = history.state?.top ?? 0;
    if (turn > 1) {
      const again = focused ? document.getElementById(focused) : null;
      if (!again) scrollTo(0, top);
      (again ?? main).focus({ preventScroll: true });
    }
    main.querySelector("[data-reveal]")?.scrollIntoView({ block: "nearest" });
    if (top > 0) allLoaded().then(() => isShown() && scrollTo(0, top));
  }

  /** @param {MouseEvent} event */
  function onClick({ target }) {
    markPlace();
    // A link to the present address raises no event, and may be an attempt to try again.
    const again = target instanceof Element && target.closest("a")?.getAttribute("href");
    if (!shown && again === location.hash) draw();
    else shown?.isCurrent();
  }

  history.scrollRestoration = "manual";
  addEventListener("hashchange", draw);
  addEventListener("click", onClick, true);
  addEventListener("focus", () => shown?.isCurrent());
  return draw();
}
