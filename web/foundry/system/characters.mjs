// An Actor as the resolver's plain character.
import description from "./description.mjs";
import { attempt } from "./faults.mjs";
import { completed, fieldsOf, unknownChoice } from "./fields.mjs";
import resolver from "./resolver.mjs";
import { campaignLanguage, rules } from "./rules.mjs";
import { listsOf } from "./scores.mjs";
import { statusOf } from "./statuses.mjs";
import { byName, isCounted } from "./texts.mjs";
import { say } from "./words.mjs";

export const ACTOR_TYPE = "character";
export const typeOf = (kind) => (kind === "weapons" ? "weapon" : kind);
export const kindOf = (type) => (type === "weapon" ? "weapons" : type);
const isScores = (field) => field.kind === "scores";
export const scoreGroups = description.types.Actor[ACTOR_TYPE].filter(isScores);

/** @param {Actor} actor */
export function gearOf(actor, type) {
  return actor.items.filter((item) => item.type === type).sort((a, b) => a.sort - b.sort);
}

/** @param {Item} item */
export function carriedOf(item) {
  const { entry, carried } = /** @type {any} */ (completed(fieldsOf("Item", item.type), item.system.toObject()));
  // The Item's name wins, since it may have been changed in Foundry.
  return { ...carried, entry: { ...entry, name: item.name, names: { en: item.name, fr: item.name } } };
}

/**
 * The `name` of an item from another campaign, and its `value` that the rules in force would misread.
 * @param {Item} item
 */
export function strayOf(item) {
  const value = unknownChoice(fieldsOf("Item", item.type), item.system.toObject());
  return value && { name: item.name, value };
}

/** The stored data's shape, with the values that it has once prepared. */
function prepared(stored, live) {
  if (stored === null || typeof stored !== "object") return live ?? stored;
  if (Array.isArray(stored)) return stored.map((each, index) => prepared(each, live?.[index]));
  return Object.fromEntries(Object.entries(stored).map(([key, each]) => [key, prepared(each, live?.[key])]));
}

/**
 * The fields under Active Effects. Wounds stay as stored: they are written back, and would keep an effect for good.
 * @param {Actor} actor
 */
function affected(actor) {
  const stored = actor.system.toObject();
  return { ...prepared(stored, actor.system), ...Object.fromEntries([...rules().wound_fields, ...(rules().supplyFields[""] ?? [])].map(({ id }) => [id, stored[id]])) };
}

/** @param {Actor} actor */
export function characterOf(actor, name = nameOf(actor)) {
  /** @type {any} */
  const character = { ...affected(actor), name, status: statusOf(actor) };
  for (const { key } of scoreGroups) {
    const { known, free } = character[key];
    const given = Object.entries(known).filter(([, value]) => value !== null);
    character[key] = Object.fromEntries([...free.map((score) => [score.name, score.value]), ...given]);
  }
  character.extra = byName(character.extra);
  character.specialties = byName(character.specialties);
  for (const kind of rules().carriedKinds) character[kind] = gearOf(actor, typeOf(kind)).map(carriedOf);
  return character;
}

/**
 * A token's own name tells one guard from the next.
 * @param {Actor} actor
 */
export const nameOf = (actor) => actor.token?.name ?? actor.name;

/**
 * The scores of every group, each with the `path` that a roll asks for it by.
 * @param {Actor} actor
 */
export function scoresOf(actor) {
  const [system, view] = [affected(actor), { say, campaignLanguage: campaignLanguage() }];
  const lists = fieldsOf("Actor", ACTOR_TYPE).filter(isScores).flatMap((field) => listsOf(field, /** @type {any} */ (system)[field.key], view));
  return lists.flatMap(({ scores }) => scores).map(({ path, id, label, word, value }) => ({ path, id, label, word, value: value ?? 0 }));
}

/**
 * The campaign's computed fields, by name. Where the rules fail there are none, and the sheet's panel says why.
 * @param {Actor} actor
 */
export const computedOf = (actor) => attempt(() => resolver.ownFields(rules(), characterOf(actor)), () => ({}));

/**
 * The scores, then the character's lone numbers and the campaign's own.
 * @param {Actor} actor
 */
export function rollablesOf(actor) {
  const [character, computed] = [characterOf(actor), computedOf(actor)];
  const tallies = ["count", rules().roles.experience, ...rules().wound_fields.map(({ id }) => id)];
  const lone = fieldsOf("Actor", ACTOR_TYPE).filter(({ key, kind, list }) => kind === "integer" && !list && !tallies.includes(key));
  const own = rules().own_fields.filter((field) => isCounted(field) || field.name in computed);
  return [
    ...scoresOf(actor),
    ...lone.map(({ key }) => ({ path: key, id: key, label: say(`fields.${key}`), word: `fields.${key}`, value: character[key] ?? 0 })),
    ...own.map(({ id, name }) => ({ path: `extra.${id}`, id, label: name, value: computed[name] ?? (Number.parseInt(character.extra[name], 10) || 0) })),
  ];
}
