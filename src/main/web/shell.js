// The frame around every page: its bar and its theme.
import { h } from "lsg/dom.js";

const THEME = "lsg-theme";

/** A browser may deny it, as for a report that is shown inside a mail. */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/**
 * Puts up the frame and returns the place for the content.
 * @param {Child[]} bar
 */
export function shell(...bar) {
  const main = h("main", { tabindex: -1 });
  const root = document.documentElement;
  const kept = storage()?.getItem(THEME);
  if (kept) root.dataset.theme = kept;
  const switchTheme = () => {
    const dark = root.dataset.theme
      ? root.dataset.theme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
    storage()?.setItem(THEME, root.dataset.theme);
  };
  document.body.append(
    h(
      "header",
      {},
      h("strong", { class: "logo" }, "lsg"),
      bar,
      h("button", { id: "theme", onclick: switchTheme }, "Light / dark"),
    ),
    main,
  );
  return main;
}
