// Builds elements. Strings only ever become text nodes.

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] a function under `onclick` and the like is a listener
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Target
 * @param {Target} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), value);
    } else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  return show(element, children);
}

/**
 * Replaces an element's content.
 * @template {Element} Target
 * @param {Target} element
 * @param {Child[]} children
 */
export function show(element, ...children) {
  element.replaceChildren(...nodes(children));
  return element;
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child == null) return [];
  return [typeof child === "number" ? String(child) : child];
}

/**
 * A place for a picture, which is drawn again at each width that it gets, so that its text keeps
 * its size.
 * @param {number} width the one to draw at until the place has one
 * @param {(width: number) => Child} draw
 */
export function sized(width, draw) {
  const place = h("div", {}, draw(width));
  new ResizeObserver(() =>
    requestAnimationFrame(() => {
      if (place.clientWidth > 0 && place.clientWidth !== width)
        show(place, draw((width = place.clientWidth)));
    }),
  ).observe(place);
  return place;
}
