// Asks for a weapon and two fighters, since another system's Actors mean nothing to us.
import description from "./description.mjs";
import { attempt } from "./faults.mjs";
import { FIELDS, blankFighter } from "./needs.mjs";
import { menu } from "./options.mjs";
import { ask } from "./prompt.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";
import { isCounted, limitsOf } from "./texts.mjs";
import { keyOf, named, say, templatePath } from "./words.mjs";

const ARMOUR_SLOTS = ["armour-1", "armour-2", "armour-3"];
const MOST_WOUNDS = 50;
// Each dialog's last answers, until the page is reloaded: most attacks are like the one before.
const last = { weapon: {}, attacker: {}, defender: {} };

const carriedFields = (type) => description.types.Item[type].find(({ key }) => key === "carried").fields;
const isInteger = (field) => field.kind === "integer";

export function numberControl(name, label, { min = 0, max = MOST_WOUNDS, initial = Math.max(0, min) } = {}) {
  return { name, label, value: initial, isNumber: true, min, max, step: 1 };
}

function gearControls(type, slot, label) {
  const choices = description.gear[type].map((entry) => ({ value: entry.id, label: named(entry) }));
  const own = carriedFields(type).filter((field) => isInteger(field) && field.key !== "count" && !field.needs);
  return [menu(slot, label, choices, []), ...own.map((field) => numberControl(`${slot}/${field.key}`, `${label} · ${say(field.label)}`, field))];
}

/** None or one. */
function gearIn(form, type, slot) {
  const own = Object.fromEntries(carriedFields(type).map(({ key, initial }) => [key, form[`${slot}/${key}`] ?? initial]));
  return description.gear[type].filter(({ id }) => id === form[slot]).map((entry) => ({ ...own, entry }));
}

function fieldControls(field, needs) {
  const { key, known, source } = field;
  if (known) return known.filter((id) => needs.has(`${key}/${id}`)).map((id) => numberControl(`${key}/${id}`, say(`${source}.${id}`), field));
  if (!needs.has(key) || !(field.label || key === "extra")) return [];
  if (key === "extra") return rules().own_fields.filter(isCounted).map((own) => numberControl(`extra/${own.id}`, own.name, limitsOf(own)));
  if (isInteger(field)) return [numberControl(key, say(field.label), field)];
  if (field.kind === "flag") return [{ name: key, label: say(field.label), value: field.initial, isFlag: true }];
  if (field.choices) return [{ ...menu(key, say(field.label), field.choices.map((id) => ({ value: id, label: say(`${source}.${id}`) })), []), value: field.initial }];
  if (field.kind !== "reference") return [];
  const track = source === "wounds" ? attempt(() => resolver.track(rules(), blankFighter()), () => []) : [];
  return (track.length ? track : rules()[source]).map((level) => numberControl(`${key}/${level.id}`, `${say(field.label)} · ${named(level)}`));
}

function fighterIn(form, role) {
  const fighter = blankFighter();
  for (const { key, known, kind } of FIELDS) {
    const parts = Object.keys(form).filter((name) => name.startsWith(`${key}/`)).map((name) => [name.slice(key.length + 1), form[name] ?? 0]);
    if (known) Object.assign(fighter[key], Object.fromEntries(parts));
    else if (key === "extra") Object.assign(fighter, { extra: Object.fromEntries(rules().own_fields.map(({ id, name }) => [name, String(form[`extra/${id}`] ?? 0)])) });
    else if (kind === "reference") fighter[key] = parts.flatMap(([id, count]) => Array.from({ length: count }, () => id));
    else if ((form[key] ?? "") !== "") fighter[key] = form[key];
  }
  const armour = ARMOUR_SLOTS.flatMap((slot) => gearIn(form, "armour", slot));
  return { ...fighter, name: form.name.trim() || say(`foundry.${role}`), weapons: gearIn(form, "weapon", "weapon"), armour };
}

async function askAgain(title, part, heading, controls, preview = (form) => ({})) {
  const filled = controls.map((control) => {
    const value = last[part][control.name] ?? control.value;
    return { ...control, value, options: control.options?.map((option) => ({ ...option, selected: option.value === value })) };
  });
  const form = await ask({ title: keyOf(title), heading, button: say("foundry.next"), controls: filled, preview });
  Object.assign(last[part], form);
  return form;
}

async function askFighter(title, role, needs) {
  const controls = [
    { name: "name", label: say("fields.name"), value: "" },
    ...FIELDS.flatMap((field) => fieldControls(field, needs)),
    ...(role === "defender" && needs.has("weapons") ? gearControls("weapon", "weapon", say("ui.weapon")) : []),
    ...(needs.has("armour") ? ARMOUR_SLOTS : []).flatMap((slot, index) => gearControls("armour", slot, `${say("ui.armour")} ${index + 1}`)),
  ];
  // A score left at 0 can put a fighter out, which must not pass unseen.
  const preview = (form) => ({ note: say(`conditions.${resolver.condition(rules(), fighterIn(form, role))}`) });
  const form = await askAgain(title, role, say(`foundry.${role}`), controls, preview);
  return form && fighterIn(form, role);
}

/** Gives the resolver's `situation` and the card's `versus`, or null if a dialog is closed. */
export async function askFighters(title, needsFor) {
  await foundry.applications.handlebars.loadTemplates({ "vb-control": templatePath("control") });
  const form = await askAgain(title, "weapon", say("ui.weapon"), gearControls("weapon", "weapon", say("ui.weapon")));
  if (!form) return null;
  const [weapon] = gearIn({ ...form, weapon: form.weapon || rules().bare_hands.id }, "weapon", "weapon");
  const needs = needsFor(weapon);
  const attacker = await askFighter(title, "attacker", needs.attacker);
  const defender = attacker && (await askFighter(title, "defender", needs.defender));
  if (!defender) return null;
  return {
    situation: { attacker: { ...attacker, weapons: [weapon] }, defender, weapon },
    versus: { attacker: attacker.name, defender: defender.name, weapon: named(weapon.entry) },
  };
}
