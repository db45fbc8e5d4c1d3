// @ts-check
// What an action changes besides its harm, as a card stores it, and as it is made and unmade on an Actor.
import { characterOf, gearOf, kindOf, typeOf } from "./characters.mjs";
import { answerOf } from "./choices.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";
import { say, signed } from "./words.mjs";

/** @typedef {{item: string, field: string, before: unknown, after: unknown}} Change `item` is an Item's id, or "". */
/** @typedef {{id: string, isGiven: boolean, rounds: number | null}} StatusChange */
/** @typedef {{changes?: Change[], statuses?: StatusChange[]}} Effects */

/**
 * Everyone gets a card, so a number is stored as what it gains.
 * @param {Actor} actor
 * @param {number} who Among the action's parties.
 * @param {{changes: any[], statuses: any[]}} result
 * @returns {Effects}
 */
export function effectsOn(actor, who, { changes, statuses }) {
  const own = changes
    .filter((change) => change.who === who)
    .map(({ kind, position, field, before, after }) => ({
      item: kind ? String(gearOf(actor, typeOf(kind))[position]?.id) : "",
      field,
      ...(typeof after === "number" ? { before: 0, after: after - before } : { before, after }),
    }));
  const given = statuses.filter((one) => one.who === who).map(({ id, isGiven, rounds }) => ({ id, isGiven, rounds }));
  return { ...(own.length && { changes: own }), ...(given.length && { statuses: given }) };
}

/**
 * Each as it would now be made, within its field's bounds. One whose Item has gone is left out.
 * @param {Actor} actor
 * @param {Change[]} changes
 * @returns {Change[]}
 */
export function fitted(actor, changes) {
  /** @type {any} */
  const now = { "": characterOf(actor) };
  return changes.flatMap(({ item: id, field, before, after }) => {
    /** @type {any} */
    const item = actor.items.get(id);
    /** @type {{id: string, low: number, high: number}[]} */
    const fields = [
      ...(id ? [] : rules().wound_fields),
      ...(rules().supplyFields[item ? kindOf(item.type) : ""] ?? []),
    ];
    const bounds = fields.find((one) => one.id === field);
    if (!bounds || (id && !item)) return [];
    now[id] ??= item.system.toObject().carried;
    const held = now[id][field];
    const value = resolver.shifted(held, before, after, bounds);
    now[id][field] = typeof value === "number" ? Math.min(bounds.high, Math.max(bounds.low, value)) : value;
    return [{ item: id, field, before: held, after: now[id][field] }];
  });
}

/** @param {Change[]} changes */
export const reversed = (changes) => changes.map((one) => ({ ...one, before: one.after, after: one.before })).reverse();

/**
 * The new values of an Actor's own fields, or of one Item's.
 * @param {Change[]} changes
 */
export const valuesIn = (changes, id = "") =>
  Object.fromEntries(changes.filter(({ item }) => item === id).map(({ field, after }) => [field, after]));

/**
 * For the Actor's owners.
 * @param {Actor} actor
 * @param {Effects} effects
 */
export function effectTexts(actor, { changes = [], statuses = [] }) {
  const lines = changes.map(({ item, field, after }) => {
    const value = typeof after === "number" ? signed(after) : answerOf(after);
    return [actor.items.get(item)?.name, `${say(`fields.${field}`)}\u00a0${value}`].filter(Boolean).join(" · ");
  });
  return [...lines, ...statuses.map(({ id, isGiven }) => `${isGiven ? "+" : "−"}\u00a0${say(`statuses.${id}`)}`)];
}
