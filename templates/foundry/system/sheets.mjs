// The sheets of characters, weapons and armour.
import description from "./description.mjs";
import { boxesOf, submitted } from "./forms.mjs";

const { api, sheets } = foundry.applications;
const say = (key) => game.i18n.localize(`VTTBRIDGE.${key}`);

function described(Base) {
  return class extends api.HandlebarsApplicationMixin(Base) {
    static DEFAULT_OPTIONS = {
      classes: ["vttbridge"],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: { addRow, removeRow },
    };

    static PARTS = { sheet: { template: `systems/${description.id}/sheet.hbs`, scrollable: [""] } };

    get describedFields() {
      return description.types[this.document.documentName][this.document.type];
    }

    async _prepareContext(options) {
      const { name, img, system } = this.document.toObject();
      const rules = description.rules[game.i18n.lang] ?? description.rules.en;
      const view = { say, rules, maxScore: description.maxScore, isGM: game.user.isGM };
      // A user with limited permission gets the name and the picture.
      const boxes = this.document.limited ? [] : boxesOf(this.describedFields, system, "system", view);
      const isHouse = system.entry?.source === "campaign";
      return { ...(await super._prepareContext(options)), name, img, isHouse, boxes };
    }

    _processFormData(event, form, formData) {
      const data = super._processFormData(event, form, formData);
      return { ...data, system: submitted(this.describedFields, data.system ?? {}) };
    }
  };
}

export class GearSheet extends described(sheets.ItemSheetV2) {
  static DEFAULT_OPTIONS = { position: { width: 520, height: 620 } };
}

export class CharacterSheet extends described(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { position: { width: 620, height: 760 }, actions: { openItem, deleteItem } };

  async _prepareContext(options) {
    const items = this.document.limited ? [] : this.document.items.contents.toSorted((a, b) => a.sort - b.sort);
    const gear = items.map(({ id, name, img }) => ({ id, name, img }));
    return { ...(await super._prepareContext(options)), gear, hasGear: !this.document.limited };
  }
}

// Foundry calls an action with the sheet as `this`.

function addRow(event, { dataset }) {
  return changeList(this, dataset.list, (rows) => [...rows, JSON.parse(dataset.blank)]);
}

function removeRow(event, { dataset }) {
  return changeList(this, dataset.list, (rows) => rows.toSpliced(Number(dataset.index), 1));
}

function changeList(sheet, path, change) {
  if (!sheet.isEditable) return undefined;
  return sheet.document.update({ [path]: change(foundry.utils.getProperty(sheet.document.toObject(), path)) });
}

function openItem(event, { dataset }) {
  return this.document.items.get(dataset.item).sheet.render({ force: true });
}

function deleteItem(event, { dataset }) {
  return this.isEditable ? this.document.items.get(dataset.item).deleteDialog() : undefined;
}
