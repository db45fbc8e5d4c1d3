// A dialog that shows what its answers would lead to, and stays open while the rules refuse them.
import { attempt } from "./faults.mjs";
import { templatePath } from "./words.mjs";

const { api, ux } = foundry.applications;
const DOUBLE_CLICK_MILLISECONDS = 1000;
// When each open question was asked.
const asked = new Map();

class Prompt extends api.HandlebarsApplicationMixin(api.ApplicationV2) {
  static DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["vttbridge", "vb-prompt", "themed", "theme-light"],
    position: { width: 600 },
    form: { handler: Prompt.#submit, closeOnSubmit: false },
  };

  static PARTS = { fields: { template: templatePath("prompt") }, preview: { template: templatePath("preview") } };

  constructor(question, answer) {
    super({ window: { title: question.title } });
    const preview = (answers) => attempt(() => question.preview(answers), (refusal) => ({ refusal }));
    this.question = { ...question, preview };
    this.answer = answer;
    this.answers = Object.fromEntries(
      question.controls.map(({ name, value, options }) => [name, options?.find((option) => option.selected)?.value ?? value]),
    );
  }

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), ...this.question, ...this.question.preview(this.answers) };
  }

  _onChangeForm(formConfig, event) {
    super._onChangeForm(formConfig, event);
    if (this.form) this.answers = new ux.FormDataExtended(this.form).object;
    this.render({ parts: ["preview"] });
  }

  /** @this {Prompt} */
  static async #submit(event, form, { object: answers }) {
    this.answers = answers;
    if (this.question.preview(answers).refusal) {
      await this.render({ parts: ["preview"] });
      return;
    }
    this.answer(answers);
    await this.close();
  }

  _onClose(options) {
    super._onClose(options);
    this.answer(null);
  }
}

/**
 * Gives the form's values, or null if it is closed. A question has a `title`, a `heading`, `controls`, a `button`,
 * and `preview(values)`, which gives a `refusal`, a `fault`, a `note` or `odds`.
 */
export async function ask(question) {
  // A double click asks once.
  const [key, now] = [`${question.title} ${question.heading}`, Date.now()];
  if (now - (asked.get(key) ?? 0) < DOUBLE_CLICK_MILLISECONDS) return null;
  asked.set(key, now);
  return new Promise((answer) => new Prompt(question, answer).render({ force: true })).finally(() => asked.delete(key));
}
