// The sheets of characters, weapons and armour.
import { attackTargets } from "./attack.mjs";
import { carriedOf, characterOf, computedOf, rollablesOf, scoresOf, strayOf } from "./characters.mjs";
import { check } from "./check.mjs";
import description from "./description.mjs";
import { EFFECT_ACTIONS, effectRows } from "./effect-list.mjs";
import { reporting } from "./faults.mjs";
import { completed, fieldsOf as fieldsIn } from "./fields.mjs";
import { gearFlaws } from "./flaws.mjs";
import { boxesOf, submitted } from "./forms.mjs";
import { dragDataOf, dropOnHotbar } from "./hotbar.mjs";
import { inTurn } from "./harms.mjs";
import { keepNotes, notesOf } from "./notes.mjs";
import { newNameOf, panelOf } from "./panel.mjs";
import resolver from "./resolver.mjs";
import { campaignLanguage, rules } from "./rules.mjs";
import { Saving } from "./saving.mjs";
import { say, templatePath } from "./words.mjs";

const { api, sheets } = foundry.applications;

Hooks.on("hotbarDrop", dropOnHotbar);

const OPTIONS = { classes: ["vttbridge", "themed", "theme-light"], window: { resizable: true }, form: { submitOnChange: true } };
const LONGEST_ON_A_LINE = 36;
const PARTS = { sheet: { template: templatePath("sheet"), scrollable: [""] } };

/** @param {Actor | Item} document */
const fieldsOf = (document) => fieldsIn(document.documentName, document.type);

/** @param {Actor | Item} document */
function formOf(document, hasTrack = false, character = {}, rollables = new Set()) {
  const { name, img, system } = /** @type {any} */ (document.toObject());
  const view = { say, rules: rules(), hasTrack, campaignLanguage: campaignLanguage(), entry: system.entry, ...character };
  const legend = document.documentName === "Actor" ? say("name-columns.characters") : "";
  // A user with limited permission gets the name and the picture.
  const boxes = document.limited ? [] : boxesOf(fieldsOf(document), completed(fieldsOf(document), system), "system", view, legend);
  for (const row of boxes.flatMap(({ rows }) => rows)) if (!rollables.has(row.rolls)) row.rolls = null;
  // A control holds the stored value, since the form saves it. What effects make of it goes beside it.
  for (const control of boxes.flatMap(({ rows }) => rows).flatMap(({ controls = [] }) => controls)) {
    const value = control.isNumber && foundry.utils.getProperty(document, control.name);
    if (typeof value === "number" && value !== control.value) control.affected = String(value);
  }
  const nameRows = name.length > LONGEST_ON_A_LINE && Math.ceil(name.length / LONGEST_ON_A_LINE);
  return { name, nameRows, img, boxes, die: `${description.folder}/icons/dice.svg`, isHouse: system.entry?.source === "campaign" };
}

/** @param {Item} item */
function faultsOf(item) {
  if (item.limited) return [];
  const stray = strayOf(item);
  return stray ? [say("foundry.unknown-choice", stray)] : gearFlaws(item.type, carriedOf(item));
}

const read = (document, data) => ({ ...data, ...(data.name && { name: data.name.replace(/\s*\n\s*/g, " ") }), system: submitted(fieldsOf(document), data.system ?? {}) });

/** The second click of a double click does nothing. */
function once(actions) {
  const single = (action) =>
    /** @this {unknown} */
    function (event, target) {
      return event.detail > 1 ? undefined : action.call(this, event, target);
    };
  return Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, single(action)]));
}

// @ts-ignore TypeScript runs out of stack on the types of Foundry's mixin (TS2321).
export class GearSheet extends Saving(api.HandlebarsApplicationMixin(sheets.ItemSheetV2)) {
  static DEFAULT_OPTIONS = { ...OPTIONS, position: { width: 520, height: 620 }, actions: once({ addRow, removeRow }) };
  static PARTS = PARTS;

  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), ...formOf(this.document), faults: faultsOf(this.document) };
  }

  read(data) {
    return read(this.document, data);
  }
}

// @ts-ignore As above.
export class CharacterSheet extends Saving(api.HandlebarsApplicationMixin(sheets.ActorSheetV2)) {
  static DEFAULT_OPTIONS = {
    ...OPTIONS,
    position: { width: 780, height: 780 },
    actions: { tick, setPips, ...once({ addRow, removeRow, attack, check: rollScore, createItem, openItem, deleteItem, ...EFFECT_ACTIONS }) },
  };

  static PARTS = PARTS;

  async _prepareContext(options) {
    const panel = this.document.limited ? null : panelOf(this.document);
    const character = { scores: scoresOf(this.document), computed: computedOf(this.document) };
    const rollables = new Set(rollablesOf(this.document).map(({ path }) => path));
    const form = formOf(this.document, Boolean(panel?.track.length), character, rollables);
    const notes = game.user.isGM && { name: "notes", value: await notesOf(this.document), isLong: true };
    return { ...(await super._prepareContext(options)), ...form, notes, panel, faults: panel?.faults, effects: effectRows(this.document) };
  }

  async _onDragStart(event) {
    const data = dragDataOf(this.document, event.currentTarget.dataset);
    if (data) event.dataTransfer.setData("text/plain", JSON.stringify(data));
    else await super._onDragStart(event);
  }

  keepNotes(notes) {
    return keepNotes(this.document, notes);
  }

  read(data) {
    return read(this.document, data);
  }
}

// Foundry calls an action with the sheet as `this`.

// These three change the form and then save it, since it may hold what the document has not had yet.

/** @this {foundry.applications.api.DocumentSheetV2.Any} */
function addRow(event, button) {
  if (!this.isEditable) return undefined;
  const [{ list, blank }, controls] = [button.dataset, [...button.form.elements]];
  const taken = controls.flatMap(({ name }) => (name?.startsWith(`${list}.`) ? Number.parseInt(name.slice(list.length + 1), 10) : []));
  const [row, stem] = [JSON.parse(blank), `${list}.${Math.max(-1, ...taken) + 1}`];
  for (const [name, value] of typeof row === "object" ? Object.entries(row).map(([key, each]) => [`${stem}.${key}`, each]) : [[stem, row]]) {
    const control = Object.assign(document.createElement("input"), { type: typeof value === "number" ? "number" : "hidden", name, value });
    control.style.display = "none";
    button.before(control);
  }
  return this.submit();
}

/** @this {foundry.applications.api.DocumentSheetV2.Any} */
function removeRow(event, button) {
  if (!this.isEditable) return undefined;
  button.closest(".vb-row").remove();
  return this.submit();
}

/** @this {foundry.applications.api.DocumentSheetV2.Any} */
function setPips(event, button) {
  if (!this.isEditable) return undefined;
  button.closest(".vb-row").querySelector('[name$=".value"]').value = button.dataset.value;
  return this.submit();
}

/** @this {foundry.applications.sheets.ActorSheetV2} */
function attack(event, { dataset }) {
  return this.isEditable ? reporting(attackTargets)(this.document, dataset.item, dataset.id) : undefined;
}

/** @this {foundry.applications.sheets.ActorSheetV2} */
function rollScore(event, { dataset }) {
  return this.isEditable ? reporting(check)(this.document, dataset.score) : undefined;
}

/** @this {foundry.applications.sheets.ActorSheetV2} */
async function tick(event, { dataset }) {
  if (!this.isEditable) return;
  const toggled = () => resolver.toggled(rules(), characterOf(this.document), dataset.level, Number(dataset.box));
  await reporting(() => inTurn(this.document, () => this.document.update({ system: toggled() })))();
}

/** @this {foundry.applications.sheets.ActorSheetV2} */
async function createItem(event, { dataset }) {
  if (!this.isEditable) return;
  const { type } = dataset;
  const sort = Math.max(0, ...this.document.items.contents.map((item) => item.sort)) + 1;
  const made = { name: newNameOf(type), type, img: `${description.folder}/icons/house/emblem.svg`, sort };
  const [item] = (await this.document.createEmbeddedDocuments("Item", [made])) ?? [];
  await /** @type {any} */ (item?.sheet)?.render({ force: true });
}

/** @this {foundry.applications.sheets.ActorSheetV2} */
async function openItem(event, { dataset }) {
  const sheet = /** @type {any} */ (this.document.items.get(dataset.item)?.sheet);
  await sheet?.render({ force: true });
}

/** @this {foundry.applications.sheets.ActorSheetV2} */
async function deleteItem(event, { dataset }) {
  if (this.isEditable) await this.document.items.get(dataset.item)?.deleteDialog();
}
