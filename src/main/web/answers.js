// The parts of the forms on which assessors answer.
import { h, show } from "lsg/dom.js";
import { problem } from "lsg/parts.js";

const UNSAVED = "Not saved yet.";

/**
 * @param {string} question
 * @param {string} name
 * @param {[string, string][]} options values and their texts
 * @param {unknown} chosen
 */
function radios(question, name, options, chosen) {
  return h(
    "fieldset",
    {},
    h("legend", {}, question),
    options.map(([value, text]) =>
      h(
        "label",
        {},
        h("input", {
          type: "radio",
          name,
          value,
          required: true,
          checked: value === String(chosen),
        }),
        text,
      ),
    ),
  );
}

/**
 * @param {string} question
 * @param {string} name
 * @param {boolean | undefined} chosen
 */
export function yesOrNo(question, name, chosen) {
  return radios(
    question,
    name,
    [
      ["true", "Yes"],
      ["false", "No"],
    ],
    chosen,
  );
}

/**
 * @param {string} question
 * @param {string} name
 * @param {number | undefined} chosen
 */
export function scale(question, name, chosen) {
  return radios(
    question,
    name,
    d3.range(1, 8).map((point) => [String(point), String(point)]),
    chosen,
  );
}

/**
 * @typedef {object} Task
 * @property {unknown} subject who is asked, and about what
 * @property {string} button
 * @property {string | undefined} comment the one that is stored
 * @property {(answers: Arguments) => Promise<unknown>} save
 * @property {(saving: Promise<unknown>) => Promise<unknown>} [around] what goes with saving
 */

/**
 * A form with a comment, which says when it has been saved and why it has not. Until then, the tab
 * keeps what was entered as a draft.
 * @param {Task} task
 * @param {Child[]} questions
 */
export function answerForm({ subject, button, comment, save, around }, ...questions) {
  const key = `lsg-draft ${JSON.stringify(subject)}`;
  const status = h("span", { role: "status", class: "note" });
  const answers = () =>
    Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const oninput = () => {
    sessionStorage.setItem(key, JSON.stringify(answers()));
    show(status, UNSAVED);
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    form.ariaBusy = "true";
    const saving = save(answers()).then(() => sessionStorage.removeItem(key));
    (around?.(saving) ?? saving)
      .then(() => "Saved.", problem)
      .then((message) => {
        show(status, message);
        form.ariaBusy = null;
      });
  };
  const form = h(
    "form",
    { class: "fields answers", onsubmit, oninput },
    questions,
    h(
      "label",
      { class: "comment" },
      "Comment",
      h("textarea", { name: "comment", rows: 3 }, comment),
    ),
    h("button", {}, button),
    status,
  );
  const draft = sessionStorage.getItem(key);
  if (draft) {
    restore(form, JSON.parse(draft));
    show(status, UNSAVED);
  }
  return form;
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} draft
 */
function restore(form, draft) {
  for (const input of form.querySelectorAll("input"))
    input.checked = draft[input.name] === input.value;
  for (const box of form.querySelectorAll("textarea")) box.value = draft[box.name];
}
