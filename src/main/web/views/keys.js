// The assessor's keys. Those that are typed while a judgment is being saved wait for the next page.

export const KEYS =
  "Keys: y yes, n no, 1–7 confidence, a ambiguous, c comment, Enter save, j and k next and previous, + add, m list or map, [ and ] thumbnail size.";

/** @typedef {Pick<KeyboardEvent, "key" | "shiftKey">} Stroke */
/** @typedef {{root: HTMLElement, question: HTMLFormElement, move: (step: number) => unknown}} Screen */

/** @type {Screen | undefined} */
let screen;
/** @type {Stroke[] | null} */
let waiting = null;

addEventListener("keydown", onKey);

/** @param {Screen} shown */
export function bindKeys(shown) {
  screen = shown;
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.metaKey || event.ctrlKey !== event.altKey) return; // Both are down for AltGr.
  if (waiting) {
    if (!event.repeat) waiting.push(event);
    event.preventDefault();
  } else if (obey(event, /** @type {HTMLElement} */ (event.target))) {
    event.preventDefault();
  }
}

/**
 * Keeps keys back until some work is done. They were meant for the page that it leads to, so they
 * are dropped if it fails or says that it led to none.
 * @param {Promise<boolean>} work
 */
export async function holdKeys(work) {
  /** @type {Stroke[]} */
  const held = (waiting = []);
  if (!(await work.finally(() => (waiting = null)))) return;
  for (const stroke of held) replay(stroke);
}

/** @param {Stroke} stroke */
function replay(stroke) {
  const target = /** @type {HTMLElement} */ (document.activeElement);
  if (waiting) {
    waiting.push(stroke);
  } else if (!obey(stroke, target) && target instanceof HTMLTextAreaElement) {
    if (stroke.key === "Backspace") target.value = target.value.slice(0, -1);
    else if ([...stroke.key].length === 1) target.value += stroke.key;
    target.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/**
 * @param {Stroke} stroke
 * @param {HTMLElement} target
 * @returns {boolean} whether it was a shortcut
 */
function obey({ key, shiftKey }, target) {
  if (!screen?.root.isConnected) return false;
  const { root, question, move } = screen;
  if (target.matches("textarea, select, input:not([type=radio], [type=checkbox], [type=range])")) {
    if (key === "Escape") target.blur();
    if (key !== "Enter" || shiftKey || !question.contains(target)) return false;
  } else if (key === "Enter" && target.matches("a, button, summary")) {
    return false;
  }
  /** @type {(selector: string) => void} */
  const click = (selector) => {
    const control = /** @type {HTMLElement | null} */ (root.querySelector(selector));
    control?.focus();
    control?.click();
  };
  /** @type {(steps: number) => void} */
  const resize = (steps) => {
    const slider = /** @type {HTMLInputElement} */ (root.querySelector("[type=range]"));
    slider.stepUp(steps);
    slider.dispatchEvent(new Event("input"));
  };
  /** @type {Record<string, () => unknown>} */
  const actions = {
    y: () => click("[name=answer][value=true]"),
    n: () => click("[name=answer][value=false]"),
    a: () => click("[name=ambiguous]"),
    c: () => click("[name=comment]"),
    m: () => click("[aria-label='Candidates as'] a:not([aria-current])"),
    "+": () => click("[name=add]"),
    "[": () => resize(-1),
    "]": () => resize(1),
    j: () => move(1),
    k: () => move(-1),
    Enter: () => question.matches(".answers") && question.requestSubmit(),
  };
  const action = /^[1-7]$/.test(key)
    ? () => click(`[name=confidence][value="${key}"]`)
    : actions[key];
  action?.();
  return !!action;
}
