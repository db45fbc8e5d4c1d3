// @ts-check
// A choice after the roll: push, spend a point, soak.
import { ask } from "./prompt.mjs";
import { hasWord, keyOf, named, say } from "./words.mjs";

/** @typedef {{id: string, choices: unknown[], usual: number, isDefenders: boolean}} Choice */

/** @param {unknown} answer */
export function answerOf(answer) {
  if (typeof answer === "boolean") return say(answer ? "answers.yes" : "answers.no");
  if (answer && typeof answer === "object") return Array.isArray(answer) ? answer.join(", ") : named({ names: answer });
  return hasWord(`answers.${answer}`) ? say(`answers.${answer}`) : String(answer);
}

/**
 * Gives the position of the answer. Closing the dialog takes the usual one, since the dice are already thrown.
 * @param {Choice} choice
 * @param {string[]} lines The steps so far.
 * @param {(text: string) => string} shown
 */
export async function askChoice({ id, choices, usual }, lines, heading = "", shown = (text) => text) {
  const options = choices.map((answer, index) => ({
    value: String(index + 1),
    label: shown(answerOf(answer)),
    selected: index + 1 === usual,
  }));
  const question = [id, id.replace(/-\d+$/, "")].map((one) => `questions.${one}`).find(hasWord);
  const label = question ? say(question) : id;
  const form = await ask({
    title: keyOf("foundry.choose"),
    heading: heading ? `${heading} · ${label}` : label,
    lines,
    button: say("foundry.choose"),
    controls: [{ name: "answer", label, options }],
    preview: () => ({}),
  });
  return Number(form?.answer) || usual;
}
