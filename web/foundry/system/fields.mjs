// @ts-check
// A document's fields under the rules in force: the system's own, with what the campaign has added.

import description from "./description.mjs";
import { attempt } from "./faults.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";

/**
 * As vttbridge/targets/foundry/fields.py describes it.
 * @typedef {object} Field
 * @property {string} key
 * @property {string} kind
 * @property {string} [label] A key of the words.
 * @property {string} [source] The group of words that names its scores or choices.
 * @property {Field[]} [fields]
 * @property {boolean} [open] Whether a campaign may add to `fields`.
 * @property {string[]} [known] The system's scores.
 * @property {string[]} [added] The campaign's scores.
 * @property {Listed[]} [listed] The usual scores, as a sheet groups them.
 * @property {unknown[]} [choices]
 * @property {string} [like] The key of the field whose value it takes when it has none.
 * @property {boolean} [range] Whether its `min` must not exceed its `max`.
 * @property {string} [dice] The pattern of written dice.
 * @property {string} [needs] The field of the entry without which a copy has no use for this one.
 * @property {boolean} [nullable]
 * @property {boolean} [list]
 * @property {unknown} [initial]
 */

/**
 * @typedef {object} Listed
 * @property {string} label
 * @property {string} source
 * @property {{id: string, names: Record<string, string>, also: string[]}[]} scores
 */

/** @typedef {Record<string, unknown>} Data */

/**
 * @param {"Actor" | "Item"} documentName
 * @param {string} type
 */
export function fieldsOf(documentName, type) {
  return widened(description.types[documentName][type], rules().house?.types[documentName][type]);
}

/**
 * @param {Field[]} fields
 * @param {Field[]} theirs
 * @returns {Field[]}
 */
function widened(fields, theirs = [], isOpen = false) {
  const own = fields.map((field) => {
    const { known } = field;
    const twin = theirs.find(({ key }) => key === field.key) ?? field;
    if (field.fields) return { ...field, fields: widened(field.fields, twin.fields, field.open) };
    if (known) return { ...field, added: (twin.known ?? []).filter((id) => !known.includes(id)) };
    return field.choices ? { ...field, choices: twin.choices ?? field.choices } : field;
  });
  return isOpen ? [...own, ...theirs.filter(({ key }) => !fields.some((field) => field.key === key))] : own;
}

/**
 * With a value for each field that the data lacks, as an armour made before the campaign's class of damage does.
 * @param {Field[]} fields
 * @param {Data} data
 * @returns {Data}
 */
export function completed(fields, data = {}) {
  const whole = { ...data };
  for (const field of fields) {
    const value = data[field.key] === undefined && field.like ? data[field.like] : data[field.key];
    if (field.known) whole[field.key] = value ?? { known: {}, free: [] };
    else if (!field.fields) whole[field.key] = value === undefined ? (field.list ? [] : field.initial) : value;
    else whole[field.key] = field.nullable && !value ? null : completed(field.fields, /** @type {Data} */ (value));
  }
  return whole;
}

/**
 * Dice as the engine reads them, from any way that a campaign's files may write them, or else null.
 * @param {Field} field
 * @param {string} written
 */
export function diceIn({ dice = "" }, written) {
  const text = written
    .trim()
    .replace(/\s+/g, " ")
    .replace(/[−–—‑‐]/g, "-")
    .toLowerCase();
  const read = () => resolver.diceText(resolver.storedDice(text.replace(/^-|min.*/g, "")));
  return new RegExp(dice).test(text) ? attempt(read, () => null) : null;
}

/**
 * The first choice in the data that the rules in force do not offer.
 * @param {Field[]} fields
 * @param {Data} data
 * @returns {unknown}
 */
export function unknownChoice(fields, data) {
  return fields
    .filter(({ key }) => data[key])
    .flatMap(({ key, fields: inner, choices }) => {
      if (inner) return [unknownChoice(inner, /** @type {Data} */ (data[key]))];
      return choices ? [data[key]].flat().filter((value) => !choices.includes(value)) : [];
    })
    .find(Boolean);
}
