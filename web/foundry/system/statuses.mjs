// @ts-check
// A token's statuses: those of the rules, and out and dead, which follow the wounds.
import { ACTOR_TYPE, characterOf } from "./characters.mjs";
import { attempt } from "./faults.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";
import { say } from "./words.mjs";

/**
 * Where Foundry has the same status under another id, a token's menu should not offer both.
 * @param {string} id
 */
export const tokenStatus = (id) => new Map(Object.entries(rules().roles.foundry_statuses)).get(id) ?? id;

/**
 * The character's `status` in the rules.
 * @param {Actor} actor
 */
export function statusOf(actor) {
  /** @type {string[]} */
  const ids = rules().statuses;
  return Object.fromEntries(ids.map((id) => [id, actor.statuses.has(tokenStatus(id))]));
}

export function registerStatuses() {
  /** @type {string[]} */
  const ids = rules().statuses;
  const wanted = [
    { id: "dead", name: say("conditions.dead"), img: "icons/svg/skull.svg" },
    { id: "out", name: say("conditions.out"), img: "icons/svg/unconscious.svg" },
    ...ids.map((id) => ({ id: tokenStatus(id), name: say(`statuses.${id}`), img: "icons/svg/daze.svg" })),
  ];
  const known = CONFIG.statusEffects;
  for (const status of wanted) {
    if (Object.values(known).some(({ id }) => id === status.id)) continue;
    // v13 has a list, and v14 keys them by id.
    if (game.release.generation < 14) known.push(status);
    else Object.assign(known, { [status.id]: status });
  }
}

/**
 * A character with no health yet is being written, not dead. The sheet tells of any fault.
 * @param {object} character
 * @returns {string}
 */
function conditionOf(character) {
  const asked = () => (resolver.health(rules(), character).max > 0 ? resolver.condition(rules(), character) : "able");
  return attempt(asked, () => "able");
}

/** @param {Actor} actor */
export function cannotFight(actor) {
  return actor.type === ACTOR_TYPE && (actor.statuses.has("out") || conditionOf(characterOf(actor)) !== "able");
}

/**
 * Acts only when the condition changes, so a status that the GM set by hand stays.
 * @param {Actor} actor
 */
async function showCondition(actor) {
  const shown = actor.flags.vttbridge?.condition ?? "able";
  const condition = conditionOf({ ...characterOf(actor), status: {} });
  if (condition === shown) return;
  if (shown !== "able") await actor.toggleStatusEffect(shown, { active: false });
  if (condition !== "able") await actor.toggleStatusEffect(condition, { active: true, overlay: true });
  await actor.update({ flags: { vttbridge: { condition } } });
}

/** @type {Promise<void>} */
let queue = Promise.resolve();

/**
 * Every client hears of a change, and only its author's writes. Its own writes come back here, so they wait in turn.
 * @param {Actor | Item | ActiveEffect} changed
 * @param {string} userId
 */
export function followCondition(changed, userId) {
  /** @type {{documentName: string, parent: unknown} | null} */
  let holder = changed;
  while (holder && holder.documentName !== "Actor") holder = /** @type {Item | null} */ (holder.parent);
  const actor = /** @type {Actor | null} */ (holder);
  if (userId !== game.user.id || actor?.type !== ACTOR_TYPE || !actor.isOwner || actor.pack) return;
  queue = queue.then(() => showCondition(actor)).catch(console.error);
}
