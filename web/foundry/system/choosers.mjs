// @ts-check
// Who is asked for a choice: the user who acts, or the player of the target.
import { isSecret, rollsBlind } from "./card.mjs";
import { nameOf } from "./characters.mjs";
import { askChoice } from "./choices.mjs";
import { unmasked } from "./masks.mjs";
import { answering, question } from "./queries.mjs";
import { isOpponent } from "./secrets.mjs";
import { say } from "./words.mjs";

/** @typedef {import("./choices.mjs").Choice} Choice */
/** @typedef {{id: string, values: object}} Step */

/** @param {{choice: Choice, steps: Step[], masks: any[], uuid: string}} asked */
async function askHere({ choice, steps, masks, uuid }) {
  const actor = /** @type {Actor | null} */ (await foundry.utils.fromUuid(uuid));
  if (!actor?.isOwner) return null;
  const shown = (/** @type {string} */ text) => unmasked(text, masks);
  const lines = steps.map(({ id, values }) => shown(say(`steps.${id}`, values)));
  return askChoice(choice, lines, nameOf(actor), shown);
}

answering("choose", askHere);

/** @param {Actor} actor */
function playerOf(actor) {
  const player = game.users.find((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  return player ?? game.users.activeGM;
}

/**
 * Where nobody answers, the game's tactics do.
 * @param {{isSecret: boolean, masks: any[], targets: {actor: Actor, name: string}[]}} card
 * @param {Actor} actor
 * @returns {(choice: Choice, steps: Step[]) => Promise<number>}
 */
export function chooser(card, actor) {
  const seen = { ...card, isOpponents: game.user.isGM && isOpponent(actor) };
  return async (choice, steps) => {
    const who = choice.isDefenders ? card.targets[Number(/-(\d+)$/.exec(choice.id)?.[1] ?? 0)].actor : actor;
    const user = who === actor && !game.user.isGM ? game.user : playerOf(who);
    if (!user) return choice.usual;
    const told = user.isGM ? steps : rollsBlind() ? [] : steps.filter((step) => !isSecret(seen, step));
    const asked = { choice, steps: told, masks: card.masks, uuid: String(who.uuid) };
    const answer = await (user.id === game.user.id ? askHere(asked) : question(user, "choose", asked));
    return Number.isInteger(answer) && answer >= 1 && answer <= choice.choices.length ? answer : choice.usual;
  };
}
