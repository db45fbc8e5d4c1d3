// @ts-check
// Texts under names of the user's own, as boxes of a form: specialties, other columns and a campaign's own fields.
// They are stored as rows, since Foundry reads a dot in a key as a path. It uses nothing of Foundry.

/** @typedef {{name: string, value: string}} Row */
/** @typedef {{name: string, id: string, type: string, section: string, most: number}} OwnField */

const MOST_HELD = 999;

/** @param {Row[]} rows */
export const byName = (rows) => Object.fromEntries(rows.map(({ name, value }) => [name, value]));

/** @param {OwnField} field */
export const isCounted = ({ type }) => ["number", "dots", "track"].includes(type);

/** @param {OwnField} field */
export const limitsOf = ({ most }) => ({ min: most ? 0 : -MOST_HELD, max: most || MOST_HELD });

/**
 * The controls of a row whose name is fixed, and which is not stored while it is empty.
 * @param {string} path
 * @param {string} name
 */
export const fixedName = (path, name) => [
  { name: `${path}.name`, value: name },
  { name: `${path}.optional`, value: "yes" },
];

/**
 * @param {Row[]} rows
 * @param {string} list Their path in the document.
 * @param {string} legend
 * @param {{taken?: number[], names?: {value: string, label: string}[]}} given
 *   The rows that are shown elsewhere, and a menu of names.
 */
export function textsBox(rows, list, legend, { taken = [], names }) {
  /** @param {string} name */
  function menu(name) {
    const offered = names?.some(({ value }) => value === name) ? [] : [{ value: name, label: name || "–" }];
    return names && [...offered, ...names].map((option) => ({ ...option, selected: option.value === name }));
  }
  const shown = rows.map(({ name, value }, index) => ({
    removes: { list, index },
    wide: value.includes("\n"),
    controls: [
      { name: `${list}.${index}.name`, value: name, options: menu(name) },
      { name: `${list}.${index}.value`, value, isLong: value.includes("\n") },
    ],
  }));
  const blank = JSON.stringify({ name: "", value: "" });
  return { legend, rows: shown.filter((_, index) => !taken.includes(index)), list, blank, isPairs: true };
}

/**
 * A box for each of the campaign's sections, then one for its loose fields and the rows that it does not declare.
 * @param {Row[]} rows
 * @param {string} list
 * @param {string} legend
 * @param {OwnField[]} fields
 * @param {Record<string, number>} computed
 */
export function ownBoxes(rows, list, legend, fields, computed) {
  const taken = fields.map((field) => rows.map(({ name }) => name).lastIndexOf(field.name));
  const own = fields.map((field, position) => {
    const index = taken[position] < 0 ? rows.length + position : taken[position];
    return { section: field.section, ...ownRow(field, rows[index]?.value ?? "", `${list}.${index}`, computed) };
  });
  /** @param {string} title */
  const under = (title) => own.filter(({ section }) => section === title);
  const titles = new Set(fields.map(({ section }) => section).filter(Boolean));
  const others = textsBox(rows, list, legend, { taken });
  return [
    ...[...titles].map((title) => ({ legend: title, rows: under(title) })),
    { ...others, rows: [...under(""), ...others.rows] },
  ];
}

/**
 * @param {OwnField} field
 * @param {string} value
 * @param {string} path
 * @param {Record<string, number>} computed
 */
function ownRow(field, value, path, computed) {
  const [label, rolls] = [field.name, `extra.${field.id}`];
  if (field.type === "formula") return { rolls, label, result: String(computed[label] ?? "–") };
  const [hidden, control] = [fixedName(path, label), { name: `${path}.value`, value, label }];
  // A number's control would drop a text that was typed while the campaign's module was off.
  if (!isCounted(field) || !/^(-?[0-9]+)?$/.test(value)) {
    const isLong = field.type === "notes" || value.includes("\n");
    return { hidden, wide: isLong, controls: [{ ...control, isLong }] };
  }
  if (field.type === "number") {
    return { rolls, hidden, controls: [{ ...control, isNumber: true, ...limitsOf(field), step: 1 }] };
  }
  const pips = Array.from({ length: field.most }, (_, index) => ({
    isFilled: index < Number(value),
    // A click on the last filled one empties it.
    sets: index + 1 === Number(value) ? index : index + 1,
  }));
  return { rolls, label, hidden: [...hidden, control], pips, shape: field.type, wide: field.most > 10 };
}

/**
 * @param {Record<string, {name: string, value: string | number | null, optional?: string}>} given As a form gives them.
 * @returns {Row[]}
 */
export function submittedRows(given) {
  return Object.values(given)
    .filter(({ value, optional }) => !optional || (value ?? "") !== "")
    .map(({ name, value }) => ({ name, value: String(typeof value === "number" ? Math.round(value) : value) }));
}
