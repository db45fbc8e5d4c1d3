// @ts-check
// The round in the combat tracker: what each fighter declared and has left, for its owners only.
import { ACTOR_TYPE, characterOf } from "./characters.mjs";
import { declare, declaredBy, learnt } from "./declarations.mjs";
import { attempt, reporting } from "./faults.mjs";
import { controlsOf, requestOf } from "./options.mjs";
import { ask } from "./prompt.mjs";
import resolver from "./resolver.mjs";
import { actionsOf, inRound } from "./rounds.mjs";
import { rules } from "./rules.mjs";
import { isNameless } from "./secrets.mjs";
import { keyOf, refusalOf, say } from "./words.mjs";

/** @typedef {Record<string, unknown>} Fields */
/** @typedef {{id: string, kind: string, source: string, default: unknown, counted: boolean}} RoundField */

function declarable() {
  /** @type {RoundField[]} */
  const fields = rules().round_fields;
  return fields.filter(({ counted }) => !counted);
}

/**
 * @param {Combatant} combatant
 * @param {Actor} actor
 * @param {Fields} [declared]
 * @returns {{refusal?: string, note?: string}}
 */
function leftTo(combatant, actor, declared) {
  const left = resolver.leftInRound(rules(), inRound(characterOf(actor), combatant, declared));
  if (left.refusal) return { refusal: refusalOf(left.refusal) };
  /** @type {{id: string, value: number}[]} */
  const scores = left;
  const { made = 0, actions = 1 } = (!declared && actionsOf(combatant)) || {};
  const unused = made || actions > 1 ? [{ id: rules().roles.actions, value: Math.max(0, actions - made) }] : [];
  const listed = [...unused, ...scores].map(({ id, value }) => `${say(`round.${id}`)}\u00a0${value}`).join(" · ");
  return { note: listed && say("live.left", { left: listed }) };
}

/**
 * @param {Combatant} combatant
 * @param {Actor} actor
 */
async function askDeclaration(combatant, actor) {
  const fields = declarable();
  // Every field is written, since an update merges with what was declared before.
  const blank = Object.fromEntries(fields.map(({ id }) => [id, null]));
  const read = (/** @type {Fields} */ form) => ({ ...blank, ...requestOf(fields, form) });
  const form = await ask({
    title: keyOf("foundry.declare"),
    heading: combatant.name,
    button: say("foundry.declare"),
    controls: controlsOf(fields, rules(), "any", declaredBy(combatant), "round"),
    preview: (/** @type {Fields} */ answers) => leftTo(combatant, actor, read(answers)),
  });
  if (form) await declare(combatant, read(form));
}

/**
 * @param {RoundField} field
 * @param {unknown} value
 */
function worded({ id, kind, source }, value) {
  if (kind === "flag") return say(`round.${id}`);
  return `${say(`round.${id}`)}\u00a0${kind === "choice" ? say(`${source}.${value}`) : value}`;
}

/**
 * @param {Combatant} combatant
 * @param {Actor} actor
 */
function lineOf(combatant, actor) {
  const declared = declaredBy(combatant) ?? {};
  const said = declarable()
    .filter((field) => (declared[field.id] ?? field.default) !== field.default)
    .map((field) => worded(field, declared[field.id]));
  const left = attempt(
    () => leftTo(combatant, actor),
    (refusal) => ({ refusal, note: "" }),
  );
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.textContent = say("foundry.declare");
  button.addEventListener("click", (event) => {
    // The row's own click selects the token.
    event.stopPropagation();
    reporting(askDeclaration)(combatant, actor);
  });
  const line = Object.assign(document.createElement("div"), { className: "vb-round" });
  const reserves = Object.assign(document.createElement("div"), { textContent: left.refusal ?? left.note });
  line.append(button, said.join(" · "), reserves);
  return line;
}

/**
 * @param {Combat | null | undefined} combat
 * @param {HTMLElement} html
 */
export async function showRound(combat, html) {
  await Promise.all(combat?.combatants.filter(({ isOwner }) => isOwner).map(learnt) ?? []);
  for (const old of html.querySelectorAll(".vb-round")) old.remove();
  for (const { id, actor } of combat?.combatants ?? []) {
    const name =
      actor && !actor.isOwner && isNameless(actor) && html.querySelector(`[data-combatant-id="${id}"] .name`);
    if (name) name.textContent = say("foundry.unknown-opponent");
  }
  if (!combat?.started || !rules().round_fields.length) return;
  for (const combatant of combat.combatants) {
    const { actor } = combatant;
    if (actor?.type !== ACTOR_TYPE || !actor.isOwner) continue;
    html.querySelector(`[data-combatant-id="${combatant.id}"] .token-name`)?.append(lineOf(combatant, actor));
  }
}
