// The address of a view, which holds all that is needed to draw it again.

/** @param {Changes} route */
export function address(route) {
  return `#${new URLSearchParams(Object.entries(route).flatMap(([name, value]) => (value ? [[name, value]] : [])))}`;
}

/** @returns {Route} */
export function currentRoute() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/**
 * Where some changes lead. A name with a dot, such as `pages.sort`, is the state of one part of
 * what is shown, and stays behind. So does the page when another subsite is chosen.
 * @param {Route} route
 * @param {Changes} changes
 * @returns {Changes}
 */
export function changed(route, changes) {
  const kept = Object.entries(route).filter(
    ([name]) => !name.includes(".") && !(name === "page" && "subsite" in changes),
  );
  return { ...Object.fromEntries(kept), ...changes };
}
