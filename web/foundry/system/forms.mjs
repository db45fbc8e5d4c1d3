// From described fields to the boxes of a form, and from a submitted form back to data. It uses nothing of Foundry.
import { diceIn } from "./fields.mjs";
import { listsOf } from "./scores.mjs";
import { byName, fixedName, ownBoxes, submittedRows, textsBox } from "./texts.mjs";

/**
 * Boxes of rows of controls, one box for the loose fields and one for each group or list.
 * `view` has `say(key)`, `rules`, `hasTrack` and `campaignLanguage`; for a character, also `scores` and `computed`.
 */
export function boxesOf(fields, data, path, view, legend = "") {
  const shown = fields.filter((field) => !field.hidden && (!field.needs || view.entry[field.needs]) && !isOnTrack(field, data, view));
  /** @type {any} */
  const own = { legend, rows: [] };
  /** @type {any[]} */
  const boxes = [own];
  /** @type {any[]} */
  const last = [];
  for (const field of shown) {
    const [value, name, label] = [data[field.key], `${path}.${field.key}`, view.say(field.label)];
    if (field.kind === "model") boxes.push(...boxesOf(field.fields, value ?? {}, name, view, label));
    else if (field.kind === "scores") boxes.push(...scoresBoxes(field, value, name, view, byName(data.specialties)));
    else if (field.key === "specialties") boxes.unshift(textsBox(value, name, label, { names: view.scores.map(({ id, label }) => ({ value: id, label })) }));
    else if (field.kind === "texts") last.push(...ownBoxes(value, name, label, view.computed ? view.rules.own_fields : [], view.computed));
    else if (field.list) boxes.push(listBox(field, value, name, view));
    else own.rows.push({ wide: field.long, rolls: field.key, controls: [{ ...control(field, value, name, view), label }] });
  }
  const rank = ({ wide, controls }) => (wide ? 2 : view.scores && controls[0].isNumber ? 1 : 0);
  own.rows.sort((a, b) => rank(a) - rank(b));
  // Who the character is comes first, then what a player rolls.
  const isEarly = (box) => box === own || box.isScores;
  const filled = [...boxes, ...last].filter((box) => box.rows.length || box.list);
  for (const row of filled.flatMap(({ rows }) => rows)) wrapLongTexts(row);
  for (const box of filled) for (const row of box.rows) row.roomy = !row.wide && isCramped(row, box);
  return [...filled.filter(isEarly), ...filled.filter((box) => !isEarly(box))];
}

// The letters that a text's control shows in one column. It cannot wrap, so a longer one takes two.
const [ROOM_AMONG_SCORES, ROOM_IN_A_PAIR, ROOM] = [13, 18, 24];

const [LONGEST_ON_A_LINE, LETTERS_A_ROW] = [34, 40];

/** A text that two columns would not show takes the whole width, and as many rows as it needs. */
function wrapLongTexts(row) {
  for (const control of (row.controls ?? []).filter(({ value, options }) => !options && typeof value === "string")) {
    if (!control.isLong && control.value.length <= LONGEST_ON_A_LINE) continue;
    const rows = control.value.split("\n").reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / LETTERS_A_ROW)), 0);
    Object.assign(control, { rows: Math.min(12, Math.max(control.isLong ? 3 : 1, rows)), isLong: true });
    row.wide = true;
  }
}

function isCramped({ controls = [] }, { isScores, isPairs }) {
  const room = isScores ? ROOM_AMONG_SCORES : isPairs ? ROOM_IN_A_PAIR : ROOM;
  return controls.some(({ value, options }) => !options && typeof value === "string" && value.length > room);
}

/** The track shows a list of wounds, unless one of them is unknown to the rules in force. */
function isOnTrack(field, data, view) {
  return view.hasTrack && field.list && field.source === "wounds" && data[field.key].every((id) => view.rules.wounds.some((wound) => wound.id === id));
}

function scoresBoxes(field, stored, path, view, specialties) {
  const list = `${path}.free`;
  function row(score) {
    const { place, path: rolls, id, label, value, index } = score;
    const number = (name) => control({ kind: "integer", min: field.min, max: field.max }, value, name, view);
    const labelled = (name) => [{ ...number(name), label: Object.hasOwn(specialties, id) ? `${label} (${specialties[id]})` : label }];
    const stem = `${list}.${index}`;
    if (place === "listed") return { rolls, hidden: fixedName(stem, id), controls: labelled(`${stem}.value`) };
    // A campaign's own score is stored among the free ones, so that it outlasts the module.
    if (place !== "free") return { rolls, controls: labelled(`${path}.${place}.${id}`) };
    return { rolls, removes: { list, index }, controls: [control({ kind: "text" }, id, `${stem}.name`, view), number(`${stem}.value`)] };
  }
  const blank = JSON.stringify({ name: "", value: Math.max(0, field.min) });
  return listsOf(field, stored, view).map(({ legend, scores }, index, all) => (
    { legend, rows: scores.map(row), list: field.free && index === all.length - 1 ? list : null, blank, isScores: true }
  ));
}

function listBox(field, values, list, view) {
  const rows = values.map((value, index) => ({
    removes: { list, index },
    controls: [control(field, value, `${list}.${index}`, view)],
  }));
  return { legend: view.say(field.label), rows, list, blank: JSON.stringify(optionsOf(field, view)?.[0]?.value ?? "") };
}

function control(field, value, name, view) {
  const options = optionsOf(field, view);
  if (options) {
    // A campaign's own id must survive the next save.
    if (value && !options.some((option) => option.value === value)) options.push({ value, label: value });
    return { name, options: options.map((option) => ({ ...option, selected: option.value === (value ?? "") })) };
  }
  if (field.kind === "flag") return { name, value, isFlag: true };
  if (field.kind === "text") return { name, value, isLong: field.long };
  return { name, value, isNumber: true, min: field.min, max: field.max, step: field.kind === "integer" ? 1 : "any" };
}

function optionsOf(field, view) {
  const options =
    field.kind === "reference"
      ? view.rules[field.source]?.map(({ id, name }) => ({ value: id, label: name }))
      : field.choices?.map((id) => ({ value: id, label: view.say(`${field.source}.${id}`) }));
  if (!options) return null;
  return field.nullable ? [{ value: "", label: "–" }, ...options] : options;
}

/** A form gives a list as an object, and an emptied control as "" or null. Fields that it lacks are left alone. */
export function submitted(fields, data) {
  const read = {};
  for (const field of fields.filter(({ key }) => key in data)) {
    const value = data[field.key];
    if (field.kind === "model") read[field.key] = field.nullable && Object.values(value).every(isBlank) ? null : submitted(field.fields, value);
    else if (field.kind === "scores") read[field.key] = { known: value.known ?? {}, free: freeScores(field, value) };
    else if (field.kind === "texts") read[field.key] = submittedRows(value);
    else if (field.list) read[field.key] = Object.values(value).map(oneLine);
    else if (isBlank(value)) read[field.key] = field.nullable ? null : field.initial;
    // An open model is stored as it comes, so nothing else keeps its numbers within their limits.
    else if (field.kind === "integer") read[field.key] = Math.min(field.max ?? Infinity, Math.max(field.min ?? -Infinity, Math.round(value)));
    else if (field.dice) read[field.key] = diceIn(field, value) ?? value;
    else read[field.key] = field.kind === "text" && !field.long ? oneLine(value) : value;
  }
  return read;
}

const oneLine = (value) => (typeof value === "string" ? value.replace(/\s*\n\s*/g, " ") : value);
const isBlank = (value) => value === "" || value === null;

function freeScores(field, { added = {}, free = {} }) {
  const given = Object.entries(added).flatMap(([name, value]) => (value === null ? [] : [{ name, value }]));
  const rows = Object.values(free).filter(({ value, optional }) => !optional || value !== null);
  return [...given, ...rows.map(({ name, value }) => ({ name: oneLine(name), value: value ?? Math.max(0, field.min) }))];
}
