// @ts-check
// What is wrong with the values on a sheet, by the game's own `faults of` blocks and by the types of its fields.
import { kindOf } from "./characters.mjs";
import { attempt } from "./faults.mjs";
import { diceIn, fieldsOf } from "./fields.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";
import { hasWord, language, say, signed } from "./words.mjs";

/** @typedef {import("./fields.mjs").Field} Field */
/** @typedef {Record<string, any>} Data */
/** @typedef {{verb: string, id: string, values: string[], named: Data}} Said */

const scoreGroups = () => fieldsOf("Actor", "character").filter(({ kind }) => kind === "scores");

/**
 * @param {Data} character As the resolver takes it.
 * @returns {string[]}
 */
export function characterFlaws(character) {
  const ruled = () => {
    /** @type {Said[]} */
    const lines = resolver.flaws(rules(), "character", character);
    const names = missingScores(lines, character);
    return [...(names.length ? [say("foundry.missing-scores", { names })] : []), ...sentences(lines)];
  };
  return unlessMistyped(fieldsOf("Actor", "character"), character, ruled);
}

/**
 * @param {string} type
 * @param {Data} carried As the resolver takes it.
 * @returns {string[]}
 */
export function gearFlaws(type, carried) {
  const ruled = () =>
    sentences([
      ...resolver.flaws(rules(), kindOf(type), carried.entry),
      ...resolver.flaws(rules(), `carried ${kindOf(type)}`, carried),
    ]);
  return unlessMistyped(fieldsOf("Item", type), { entry: carried.entry, carried }, ruled);
}

/**
 * The rules take the fields' types for granted, so they are asked only once those hold.
 * @param {Field[]} fields
 * @param {Data} data
 * @param {() => string[]} ruled
 */
function unlessMistyped(fields, data, ruled) {
  const mistyped = typeFlaws(fields, data);
  return mistyped.length ? mistyped : attempt(ruled, (fault) => [fault]);
}

/**
 * @param {Field[]} fields
 * @param {Data} data
 * @returns {string[]}
 */
function typeFlaws(fields, data) {
  return fields.flatMap((field) => {
    const [value, label = ""] = [data[field.key], field.label];
    if (!value) return [];
    if (field.range && value.min > value.max) return [say("foundry.reversed-range", { ...value, field: say(label) })];
    if (field.dice && !diceIn(field, value)) return [say("foundry.not-dice", { field: say(label), value })];
    return field.fields ? typeFlaws(field.fields, value) : [];
  });
}

/**
 * In the sheet's order.
 * @param {Said[]} lines
 * @param {Data} character
 */
function missingScores(lines, character) {
  const needs = lines.filter(({ verb }) => verb === "need").map(({ values }) => values);
  return scoreGroups().flatMap(({ key, source, known = [], added = [] }) =>
    [...known, ...added]
      .filter((id) => needs.some(([group, needed]) => group === key && needed === id))
      .filter((id) => !Object.hasOwn(character[key], id))
      .map((id) => say(`${source}.${id}`)),
  );
}

/** @param {Said[]} lines */
function sentences(lines) {
  return lines.filter(({ verb }) => verb !== "need").map(({ id, named }) => filled(`faults.${id}`, named));
}

/**
 * Numbers stay numbers, for their signs and plurals.
 * @param {string} key
 * @param {Data} values
 * @returns {string}
 */
function filled(key, values) {
  const given = Object.entries(values).map(([name, value]) => [name, typeof value === "number" ? value : text(value)]);
  return say(key, Object.fromEntries(given));
}

/**
 * Any value of the rules, as vttbridge/model/wording.py words it.
 * @param {any} value
 * @returns {string}
 */
function text(value) {
  if (value === null || typeof value === "boolean") return value ? "×" : "";
  if (Array.isArray(value)) return value.map(text).join(", ") || "–";
  if (typeof value !== "object" || "en" in value) return resolver.fill("{value}", { value }, language());
  if ("parts" in value) return shown(value.kind, value.parts);
  if ("sides" in value) return resolver.diceText(value).replace("-", "−");
  if ("min" in value && !("names" in value)) return [...new Set([value.min, value.max].map(text))].join("–");
  return text(value.entry ?? value.names ?? value.name ?? value.text ?? value.value ?? null);
}

/**
 * @param {string} kind
 * @param {any[]} parts
 * @returns {string}
 */
function shown(kind, parts) {
  const [first, second] = parts;
  /** @type {(groups: unknown[], id: string) => string} */
  const term = (groups, id) => {
    const key = groups.map((group) => `${group}.${id}`).find(hasWord);
    return key ? say(key) : text(id);
  };
  if (kind === "word") return filled(first, second ?? {});
  if (kind === "phrase") return parts.map(text).join("");
  if (kind === "joined") return (first ?? []).map(text).join(text(second));
  if (kind === "signed" && first !== null) return signed(first);
  if (kind === "term") return term([first], second);
  if (kind === "score") return term([...scoreGroups().map(({ source }) => source), "fields"], first);
  return text(first);
}
