// One assessor's view of the pool. It shows no method, and no one else's judgment.
import { answerForm, scale, yesOrNo } from "lsg/answers.js";
import { h } from "lsg/dom.js";
import { pageChooser } from "lsg/page.js";
import { later, note, panel, problem } from "lsg/parts.js";
import { clickedLink, preview, stage } from "lsg/preview.js";
import { number, path } from "lsg/text.js";
import { candidateList } from "lsg/views/candidates.js";
import { bindKeys, holdKeys, KEYS, onKey } from "lsg/views/keys.js";
import { vicinity } from "lsg/views/vicinity.js";

const TRAIL = 8;

/** @type {(PageRef & {key: string})[]} */
let visited = [];

/** @param {Context} context */
export async function assess(context) {
  const { assessor } = context.route;
  const candidates = await context.ask("candidates", { assessor });
  const open = candidates.filter(({ judgment }) => !judgment);
  const key = JSON.stringify([context.site.name, assessor]);
  visited = visited.filter((each) => each.key === key);
  const first = (open[0] ?? candidates[0]).url;
  const named = context.route.page || first;
  /** @param {string} name */
  const find = (name) => context.ask("context", { page: name });
  /** @type {unknown} */
  let refusal;
  const [page] = await find(named).catch((error) => {
    refusal = error;
    return find(visited.at(-1)?.url ?? first).catch(() => find(first));
  });
  context.remember({ page: page.url });
  visited = [...visited.filter(({ url }) => url !== page.url), { key, ...page }].slice(-TRAIL);
  const at = candidates.findIndex(({ url }) => url === page.url);

  /**
   * Shows another candidate or, if there is none, this one anew.
   * @param {PageRef | undefined} other
   */
  async function go(other) {
    await context.go(other && context.with({ page: other.url }));
    return !!other;
  }

  const question =
    at < 0
      ? addition(context, page.url)
      : judgmentForm(context, candidates[at], () => {
          const others = open.filter(({ url }) => url !== page.url);
          return go(others.find((other) => candidates.indexOf(other) > at) ?? others[0]);
        });
  const root = h(
    "div",
    { class: "assess" },
    h(
      "div",
      { class: "heading" },
      h(
        "div",
        {},
        h(
          "nav",
          { class: "trail", "aria-label": "Pages visited" },
          visited.map(({ url, title }) =>
            h("a", { href: context.with({ page: url }), title: url }, title || path(context, url)),
          ),
        ),
        h("h1", {}, page.title || page.url),
      ),
      pageChooser(context, refusal ? named : page.url, refusal),
    ),
    h(
      "div",
      { class: "columns sides" },
      panel(
        `${assessor}: ${number(candidates.length - open.length)} of ${number(candidates.length)} judged`,
        open.length === 0 && note("You have judged them all."),
        await candidateList(context, candidates, at),
      ),
      h(
        "div",
        {},
        h("div", { class: "panel" }, question, note(KEYS)),
        later(() => browsable(context, page.url)),
      ),
      vicinity(context, page),
    ),
  );
  /** @param {number} step */
  const move = (step) => candidates[at + step] && holdKeys(go(candidates[at + step]));
  bindKeys({ root, question, move });
  return root;
}

/**
 * @param {Context} context
 * @param {Candidate} candidate
 * @param {() => Promise<boolean>} next says whether there was a next candidate
 */
function judgmentForm(context, { url, judgment }, next) {
  const subject = { assessor: context.route.assessor, page: url };
  return answerForm(
    {
      subject: [context.site.name, subject],
      button: "Save and next",
      comment: judgment?.comment,
      save: (answers) => context.ask("judge-page", { ambiguous: false, ...answers, ...subject }),
      around: (saving) => holdKeys(saving.then(next)),
    },
    yesOrNo("Is this the entry page of a subsite?", "answer", judgment?.answer),
    scale("How sure are you? (7: very)", "confidence", judgment?.confidence),
    h(
      "label",
      {},
      h("input", {
        type: "checkbox",
        name: "ambiguous",
        value: "true",
        checked: judgment?.ambiguous,
      }),
      "Ambiguous",
    ),
  );
}

/**
 * @param {Context} context
 * @param {string} page
 */
function addition(context, page) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    element.ariaBusy = "true";
    context.ask("add-candidate", { page }).then(
      () => context.go(),
      (error) => element.replaceWith(problem(error)),
    );
  };
  const element = h(
    "form",
    { class: "fields", onsubmit },
    "This page is not in the pool.",
    h("button", { name: "add" }, "Add it as a candidate"),
  );
  return element;
}

/**
 * The page, whose links lead to the other pages of the site.
 * @param {Context} context
 * @param {string} page
 */
async function browsable(context, page) {
  const { frame, loaded, change } = await preview(context, page);
  loaded.then((content) => {
    content.addEventListener("keydown", onKey);
    content.addEventListener("click", async (event) => {
      const position = clickedLink(event);
      if (position === null) return;
      const [{ url }] = await context.ask("link-target", { page, position });
      context.ask("context", { page: url }).then(
        ([target]) => context.go(context.with({ page: target.url })),
        () => context.tell(`${url} is not a page of this site.`),
      );
    });
  });
  return [!!change && problem(change), stage(context, "fit", frame)];
}
