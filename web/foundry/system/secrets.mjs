// @ts-check
// Keeps from a card what players may not read: names, secret gear, and the steps that the GM keeps secret.
import { isSecret, postCard } from "./card.mjs";
import { gearOf, nameOf, typeOf } from "./characters.mjs";
import description from "./description.mjs";
import { marked } from "./masks.mjs";
import { deposit, isActiveGM } from "./queries.mjs";
import { rules } from "./rules.mjs";
import { forget, kept } from "./vault.mjs";

/** @typedef {import("./masks.mjs").Mask} Mask */

// Foundry's numbers for a nameplate that anyone sees: on hover, and always.
const SEEN_BY_ALL = [30, 50];

/** @param {Actor} actor */
export const isOpponent = (actor) => /** @type {any} */ (actor.system).role === "npc";

export const keepsRatio = () => game.settings.get(description.id, "secretRatio");

/** @param {Actor} actor */
export const isNameless = (actor) =>
  isOpponent(actor) && !SEEN_BY_ALL.includes((actor.token ?? actor.prototypeToken).displayName ?? 0);

/**
 * @param {Mask[]} masks
 * @param {Actor} actor
 */
export function publicName(masks, actor, name = nameOf(actor)) {
  return isNameless(actor) ? marked(masks, { uuid: String(actor.uuid), kind: "opponent" }) : name;
}

/**
 * Whether this is Foundry's own card of an initiative, with a name or a score that players must not get.
 * @param {any} message
 */
export function isTellingInitiative(message) {
  const actor = message.flags.core?.initiativeRoll && message.constructor.getSpeakerActor(message.speaker);
  return Boolean(actor && (isNameless(actor) || (isOpponent(actor) && keepsRatio())));
}

/**
 * @param {Mask[]} masks
 * @param {Item} item
 * @param {any} carried
 */
export function publicItem(masks, item, carried) {
  const { entry } = carried;
  const isInPlayersPacks = entry.source === "stock" || rules().known_entries?.[item.type]?.includes(entry.id);
  if (isInPlayersPacks || !item.actor || !isOpponent(item.actor)) return carried;
  const name = marked(masks, {
    uuid: String(item.uuid),
    kind: item.type === "weapon" || item.type === "armour" ? item.type : "item",
  });
  return { ...carried, entry: { ...entry, name, names: { en: name, fr: name } } };
}

/**
 * @param {Mask[]} masks
 * @param {Actor} actor
 * @param {any} fighter
 */
export function withPublicGear(masks, actor, fighter) {
  /** @type {string[]} */
  const kinds = rules().carriedKinds;
  /** @type {(kind: string) => unknown[]} */
  const shown = (kind) =>
    /** @type {Item[]} */ (gearOf(actor, typeOf(kind))).map((item, index) =>
      publicItem(masks, item, fighter[kind][index]),
    );
  return { ...fighter, ...Object.fromEntries(kinds.map((kind) => [kind, shown(kind)])) };
}

/**
 * The secret steps go to the GM, with `more` of the card. With no GM there, they are not kept.
 * @param {Actor} actor
 * @param {any} card
 * @param {Roll[]} rolls
 * @param {object} more
 */
export async function postSecretly(actor, card, rolls, more = {}) {
  const steps = card.steps.filter((/** @type {unknown} */ step) => !isSecret(card, step));
  const whole = { steps: card.steps, used: card.used, ...more };
  const secretId = steps.length < card.steps.length ? await deposit("card", whole) : null;
  // Which defence was spent is as secret as its step.
  const used = secretId ? Object.fromEntries(Object.keys(card.used ?? {}).map((turn) => [turn, null])) : card.used;
  return postCard(actor, { ...card, steps, secretId, used }, rolls);
}

/** @param {any} card */
export const wholeCard = async (card) =>
  game.user.isGM && card.secretId ? { ...card, ...(await kept("card", card.secretId)) } : card;

/** @param {ChatMessage} message */
export async function forgetSecrets(message) {
  const id = message.flags.vttbridge?.card?.secretId;
  if (id && isActiveGM()) await forget("card", id);
}
