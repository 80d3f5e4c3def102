// How much of an element of a previewed page can be seen.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** @param {Box} box */
function hasArea({ left, top, right, bottom }) {
  return right - left > 1 && bottom - top > 1;
}

/**
 * The elements around one that cut off what overflows them. The body's overflow is the frame's own.
 * @param {Element} element
 * @returns {Element[]}
 */
function clippers(element) {
  const { position } = getComputedStyle(element);
  const above =
    position === "absolute"
      ? /** @type {HTMLElement} */ (element).offsetParent
      : position !== "fixed" && element.parentElement;
  if (!above || above === element.ownerDocument.body) return [];
  const { overflow, display } = getComputedStyle(above);
  const clips = overflow !== "visible" && display !== "inline" && display !== "contents";
  return clips ? [above, ...clippers(above)] : clippers(above);
}

/**
 * Whether no scrolling would show it.
 * @param {Element} element
 */
export function isHidden(element) {
  return (
    !element.checkVisibility({ visibilityProperty: true }) ||
    [element, ...clippers(element)].some((each) => {
      const box = each.getBoundingClientRect();
      return !hasArea(box) || box.right <= 0;
    })
  );
}

/**
 * Its box, less what the boxes around it cut off.
 * @param {Element} element
 * @returns {Box | null}
 */
export function visibleBox(element) {
  if (!element.checkVisibility({ visibilityProperty: true })) return null;
  const boxes = [element, ...clippers(element)].map((each) => each.getBoundingClientRect());
  const box = {
    left: Math.max(...boxes.map(({ left }) => left)),
    top: Math.max(...boxes.map(({ top }) => top)),
    right: Math.min(...boxes.map(({ right }) => right)),
    bottom: Math.min(...boxes.map(({ bottom }) => bottom)),
  };
  return hasArea(box) && box.right > 0 ? box : null;
}
