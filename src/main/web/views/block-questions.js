// What an assessor thinks of a block.
import { answerForm, scale, yesOrNo } from "lsg/answers.js";
import { h } from "lsg/dom.js";
import { field, form, panel } from "lsg/parts.js";

/**
 * @param {Context} context
 * @param {string} page
 * @param {string} block
 */
export async function blockQuestions(context, page, block) {
  const { assessor } = context.route;
  if (!assessor) {
    return h(
      "details",
      {},
      h("summary", {}, "Judge this block"),
      form(context, "Start", field("Your name", "assessor", "", "")),
    );
  }
  const subject = { assessor, page, block };
  const earlier = (await context.ask("block-judgment", subject)).at(0);
  return panel(
    `Judging as ${assessor}`,
    answerForm(
      {
        subject: [context.site.name, subject],
        button: "Save",
        comment: earlier?.comment,
        save: (answers) => context.ask("judge-block", { ...subject, ...answers }),
      },
      yesOrNo("Is this a coherent group?", "coherent", earlier?.coherent),
      yesOrNo("Is a link missing from it?", "missing", earlier?.missing),
      scale("How prominent is it? (7: very)", "prominence", earlier?.prominence),
    ),
  );
}
