// The little of Foundry that our systems use. Its fields throw on a value that Foundry would change or drop.
import assert from "node:assert/strict";

class Field {
  constructor(options) {
    Object.assign(this, options);
  }

  clean(value = this.initial, path = "") {
    assert(value === null ? this.nullable : this.accepts(value), `${path} refuses ${JSON.stringify(value)}`);
    return value;
  }
}

const fields = {
  BooleanField: class extends Field {
    accepts = (value) => typeof value === "boolean";
  },
  NumberField: class extends Field {
    accepts = (value) =>
      (this.integer ? Number.isInteger(value) : Number.isFinite(value)) && !(value < this.min || value > this.max);
  },
  StringField: class extends Field {
    accepts = (value) => typeof value === "string" && (value || this.blank) && (this.choices?.includes(value) ?? true);
  },
  ArrayField: class {
    constructor(element) {
      this.clean = (values = [], path = "") => values.map((value) => element.clean(value, path));
    }
  },
  SchemaField: class {
    constructor(schema) {
      this.clean = (data = {}, path = "") => {
        for (const key of Object.keys(data)) assert(key in schema, `${path}.${key} is not in the schema`);
        return Object.fromEntries(Object.entries(schema).map(([key, field]) => [key, field.clean(data[key], `${path}.${key}`)]));
      };
    }
  },
};

class TypeDataModel {
  constructor(data, { parent }) {
    Object.assign(this, new fields.SchemaField(this.constructor.defineSchema()).clean(data));
    Object.defineProperty(this, "parent", { value: parent });
  }
}

class Sheet {
  constructor({ document }) {
    this.document = document;
  }

  async _prepareContext() {
    return {};
  }

  _processFormData(event, form, { object }) {
    const expanded = {};
    for (const [name, value] of Object.entries(object)) {
      const keys = name.split(".");
      const last = keys.pop();
      keys.reduce((holder, key) => (holder[key] ??= {}), expanded)[last] = value;
    }
    return expanded;
  }
}

/** Sets Foundry's globals. Returns the hooks and the sheets, which fill as a system registers them. */
export function install({ lang, translations, isGM }) {
  const [hooks, sheets] = [{}, {}];
  const localize = (key) => key.split(".").reduce((words, id) => words?.[id], translations) ?? assert.fail(`no word for ${key}`);
  const registerSheet = (name, scope, sheet, { types, label }) => {
    localize(label);
    for (const type of types) sheets[`${name}.${type}`] = sheet;
  };
  Object.assign(globalThis, {
    Hooks: { once: (name, call) => (hooks[name] = call) },
    CONFIG: { Actor: { dataModels: {} }, Item: { dataModels: {} } },
    game: { i18n: { lang, localize }, user: { isGM } },
    foundry: {
      abstract: { TypeDataModel },
      data: { fields },
      documents: { Actor: "Actor", Item: "Item" },
      applications: {
        api: { HandlebarsApplicationMixin: (Base) => Base },
        apps: { DocumentSheetConfig: { registerSheet } },
        sheets: { ActorSheetV2: Sheet, ItemSheetV2: Sheet },
      },
    },
  });
  return { hooks, sheets };
}
