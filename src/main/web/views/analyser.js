// The page itself, with its blocks outlined by class and role.
import { h, show } from "lsg/dom.js";
import { aboutPage } from "lsg/page.js";
import { later, note, pageList, panel, problem } from "lsg/parts.js";
import { preview, stage } from "lsg/preview.js";
import { count, shorten, words } from "lsg/text.js";
import { blockQuestions } from "lsg/views/block-questions.js";
import { outline } from "lsg/views/outlines.js";

/** In a narrower window, a page at desktop width would be too small to read. */
const DESKTOP_WINDOW = 700;

/** @type {View} */
export const analyser = {
  id: "analyser",
  title: "Page analyser",
  render: (context) => aboutPage(context, (page) => analyse(context, page.url)),
};

/**
 * @param {Context} context
 * @param {string} page
 */
async function analyse(context, page) {
  const reading = preview(context, page).catch(problem);
  const blocks = await context.ask("page-blocks", { page });
  const details = h(
    "div",
    {},
    blocks.length > 0 && note("Choose a block here, or one of its links in the page."),
  );
  let chosen = blocks.find(({ id }) => id === context.route.block);
  /** @type {(block: PageBlock | undefined) => void} */
  let mark = () => {};

  const remarks = blocks.map(() => h("em", { class: "unseen" }));
  const summary = note();
  /** @param {(block: PageBlock) => string} unseen */
  function onLayout(unseen) {
    const reasons = blocks.map(unseen);
    remarks.forEach((remark, at) => show(remark, reasons[at] || null));
    const missing = reasons.filter(Boolean).length;
    show(summary, missing > 0 && `The preview does not show ${missing} of them.`);
  }

  const buttons = blocks.map((block, at) =>
    h(
      "button",
      { class: `block ${block.kind}`, onclick: () => choose(block) },
      h(
        "span",
        { class: "line" },
        h("b", {}, words(block.role)),
        h("span", { class: "size" }, `${block.kind} · ${count(block.links.length, "link")}`),
      ),
      h("small", {}, shorten(block.items.map(({ text }) => text).join(" | "), 80) || block.name),
      remarks[at],
    ),
  );

  /** @param {PageBlock} block */
  function choose(block) {
    chosen = block;
    context.remember({ block: block.id });
    buttons.forEach((button, at) => (button.ariaPressed = String(blocks[at] === block)));
    mark(block);
    show(
      details,
      later(() => blockQuestions(context, page, block.id)),
      later(() => blockDetails(context, block)),
    );
  }

  if (chosen) choose(chosen);
  const picture = later(async () => {
    const read = await reading;
    if (read instanceof Element) return read;
    const overlay = h("div", { class: "overlay", "aria-hidden": "true" });
    read.loaded.then((content) =>
      (mark = outline(overlay, content, blocks, choose, onLayout))(chosen),
    );
    return [
      !!read.change && problem(read.change),
      stage(context, innerWidth < DESKTOP_WINDOW ? "fit" : "1280", read.frame, overlay),
    ];
  });
  return h(
    "div",
    { class: "columns wide-first" },
    picture,
    h(
      "div",
      {},
      panel(count(blocks.length, "block"), summary, h("div", { class: "blocks" }, buttons)),
      details,
    ),
  );
}

/**
 * @param {Context} context
 * @param {PageBlock} block
 */
async function blockDetails(context, block) {
  const [found] = await context.ask("block", { block: block.id });
  // The block has each target's most usual text, which may be in another language than this page.
  const texts = d3.group(block.items, ({ url }) => url);
  const targets = found.targets.map((each) => ({
    ...each,
    title: texts.get(each.url)?.[0].text ?? each.title,
  }));
  return [
    panel(
      count(found.targetCount, "target"),
      found.domPath !== null && note(found.domPath),
      pageList(context, targets, found.targetCount),
    ),
    panel(
      `On ${count(found.containerCount, "page")}`,
      pageList(context, found.containers, found.containerCount),
    ),
  ];
}
