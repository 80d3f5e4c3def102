// Draws the blocks of a page over its preview.
import { h, show } from "lsg/dom.js";
import { clickedLink, linksOf } from "lsg/preview.js";
import { words } from "lsg/text.js";
import { isHidden, visibleBox } from "lsg/views/visibility.js";

const MARGIN = 3;
const LABEL = { height: 15, letter: 6 };

/** @typedef {import("lsg/views/visibility.js").Box} Box */

/**
 * @param {HTMLElement} overlay lies exactly over the frame
 * @param {Document} content
 * @param {PageBlock[]} blocks
 * @param {(block: PageBlock) => void} onChoice
 * @param {(unseen: (block: PageBlock) => string) => void} onLayout hears why a block has no outline
 * @returns {(block: PageBlock | undefined) => void} marks a block and scrolls to it
 */
export function outline(overlay, content, blocks, onChoice, onLayout) {
  const links = linksOf(content);
  /** @type {PageBlock | undefined} */
  let chosen;
  let pending = false;

  /** @param {number[]} positions */
  const elements = (positions) => positions.flatMap((position) => links.get(position) ?? []);

  /** @param {PageBlock} block */
  function unseen(block) {
    const found = elements(block.links);
    if (found.length === 0) return "not on the page now";
    return found.every(isHidden) ? "hidden at this width" : "";
  }

  function draw() {
    pending = false;
    /** @type {Box[]} */
    const labels = [];
    const { clientWidth, clientHeight } = overlay;
    const scale = overlay.getBoundingClientRect().width / clientWidth;
    show(
      overlay,
      blocks.map((block) =>
        runs(block)
          .flatMap((run) => around(elements(run)) ?? [])
          .filter(
            (box) =>
              box.bottom > 0 && box.top < clientHeight && box.right > 0 && box.left < clientWidth,
          )
          .map((box) => {
            const style = `left: ${box.left}px; top: ${box.top}px; width: ${box.right - box.left}px; height: ${box.bottom - box.top}px`;
            return [
              h("div", {
                class: `outline ${block.kind}${block === chosen ? " chosen" : ""}`,
                style,
              }),
              block.kind !== "isolated" && label(block, box, labels, scale),
            ];
          }),
      ),
    );
  }

  function redraw() {
    if (!pending) requestAnimationFrame(draw);
    pending = true;
  }

  content.addEventListener("scroll", redraw, true);
  function layOut() {
    onLayout(unseen);
    redraw();
  }
  content.addEventListener("toggle", layOut, true);
  content.defaultView?.addEventListener("resize", layOut);
  content.fonts.ready.then(layOut);
  content.addEventListener("click", (event) => {
    const block = blocks.find((each) => each.links.includes(clickedLink(event) ?? -1));
    if (block) onChoice(block);
  });
  layOut();
  return (block) => {
    chosen = block;
    const [x, y] = [scrollX, scrollY];
    elements(block?.links ?? [])
      .find((link) => !isHidden(link))
      ?.scrollIntoView({ block: "nearest", behavior: "instant" });
    scrollTo(x, y);
    draw();
  };
}

/**
 * A block may stand in several places. Loose links each stand alone.
 * @param {PageBlock} block
 */
function runs({ kind, links }) {
  return d3
    .groups(links, (position, at) => (kind === "isolated" ? position : position - at))
    .map(([, run]) => run);
}

/**
 * @param {Element[]} elements
 * @returns {Box | null}
 */
function around(elements) {
  const boxes = elements.flatMap((element) => visibleBox(element) ?? []);
  if (boxes.length === 0) return null;
  return {
    left: (d3.min(boxes, (box) => box.left) ?? 0) - MARGIN,
    top: (d3.min(boxes, (box) => box.top) ?? 0) - MARGIN,
    right: (d3.max(boxes, (box) => box.right) ?? 0) + MARGIN,
    bottom: (d3.max(boxes, (box) => box.bottom) ?? 0) + MARGIN,
  };
}

/**
 * The block's role above its top right corner, unless another label is there.
 * @param {PageBlock} block
 * @param {Box} box
 * @param {Box[]} taken
 * @param {number} scale how much the page is made smaller, which a label is not
 */
function label(block, box, taken, scale) {
  const text = words(block.role);
  const height = LABEL.height / scale;
  const top = Math.max(0, box.top - height);
  const left = Math.max(0, box.right - (text.length * LABEL.letter + 8) / scale);
  const place = { left, top, right: box.right, bottom: top + height };
  if (
    taken.some(
      (other) =>
        other.left < place.right &&
        place.left < other.right &&
        other.top < place.bottom &&
        place.top < other.bottom,
    )
  )
    return null;
  taken.push(place);
  return h("span", { class: `tag ${block.kind}`, style: `left: ${left}px; top: ${top}px` }, text);
}
