// Documents. An update is refused without ownership, and validated against the system's data models.
import { windows } from "./applications.js";
import { Roll } from "./dice.js";
import { Strict, copy, fail, merge, only, strict } from "./strict.js";

const [LIMITED, OWNER] = [1, 3];
export const sheets = {};
export const addresses = new Map();
let made = 0;
export const newId = () => `made${String(++made).padStart(12, "0")}`;

export function collection(list) {
  return strict({
    get contents() {
      return [...list];
    },
    get: (id) => list.find((each) => each.id === id),
    has: (id) => list.some((each) => each.id === id),
    filter: (test) => list.filter(test),
    [Symbol.iterator]: () => list.values(),
  });
}

class Document extends Strict {
  #source;
  #sheet;

  constructor(source, parent = null) {
    super();
    this.parent = parent;
    this.#load({ _id: newId(), img: "", sort: 0, flags: {}, ownership: { default: 0 }, ...copy(source) });
  }

  #load(source) {
    const system = new CONFIG[this.documentName].dataModels[source.type](source.system, { parent: this });
    this.#source = { ...source, system: system.toObject() };
    const { _id: id, name, type, img, sort, flags } = copy(source);
    Object.assign(this, { id, name, type, img, sort, flags, system });
    system.prepareDerivedData();
  }

  get #level() {
    if (this.parent) return this.parent.#level;
    return game.user.isGM ? OWNER : (this.#source.ownership[game.user.id] ?? this.#source.ownership.default);
  }

  get isOwner() {
    return this.#level === OWNER;
  }

  get limited() {
    return this.#level === LIMITED;
  }

  get sheet() {
    return (this.#sheet ??= new sheets[`${this.documentName}.${this.type}`]({ document: this }));
  }

  toObject() {
    return copy(this.#source);
  }

  async update(changes) {
    const changed = merge({}, copy(changes));
    only(changed, ["name", "img", "system", "flags", "ownership", "prototypeToken"]);
    await roundTrip(this);
    this.#load(merge(copy(this.#source), changed));
    Hooks.callAll(`update${this.documentName}`, this, changed);
    await redraw();
  }
}

async function roundTrip(document) {
  if (!document.isOwner) fail(`${game.user.id} does not own ${document.name}`);
  await new Promise((resolve) => setTimeout(resolve));
}

const redraw = () => Promise.all([...windows].filter((each) => "document" in each).map((each) => each.render()));

export class Item extends Document {
  get documentName() {
    return "Item";
  }

  deleteDialog() {
    return this.parent.deleteEmbeddedDocuments("Item", [this.id]);
  }
}

export class Actor extends Document {
  #items;

  /** With a token, it is that unlinked token's own copy. */
  constructor({ items = [], ...source }, token = null) {
    super(source);
    this.#items = items.map((item) => new Item(item, this));
    this.token = token;
    this.uuid = `${token ? `Scene.scene.Token.${token.id}.` : ""}Actor.${this.id}`;
  }

  get documentName() {
    return "Actor";
  }

  get items() {
    return collection(this.#items);
  }

  toObject() {
    return { ...super.toObject(), items: this.#items.map((item) => item.toObject()) };
  }

  async createEmbeddedDocuments(name, sources, { keepId } = {}) {
    await roundTrip(this);
    this.#items.push(...sources.map((source) => new Item(keepId ? source : { ...source, _id: newId() }, this)));
    await redraw();
  }

  async deleteEmbeddedDocuments(name, ids) {
    await roundTrip(this);
    this.#items = this.#items.filter(({ id }) => !ids.includes(id));
    await redraw();
  }
}

export class Combatant extends Strict {
  constructor(actor) {
    super();
    this.actor = actor;
  }

  getInitiativeRoll() {
    return new Roll(this._getInitiativeFormula());
  }
}

export const messages = [];

/** It has no `update`: only its author or the GM could call it. */
export class ChatMessage extends Strict {
  static implementation = ChatMessage;
  static getSpeaker = ({ actor }) => ({ alias: actor.token?.name ?? actor.name });

  static async create(data) {
    only(data, ["speaker", "content", "rolls", "flags"]);
    if (!data.rolls.every((roll) => "total" in roll)) fail("a roll is not evaluated");
    const message = Object.assign(new ChatMessage(), copy(data), { id: newId(), isContentVisible: true });
    messages.push(message);
    showMessage(message);
  }
}

export function showMessage(message) {
  const html = Object.assign(document.createElement("li"), { id: message.id });
  html.innerHTML = `<div class="message-content">${message.content}</div>`;
  Hooks.callAll("renderChatMessageHTML", message, html, {});
  const old = document.getElementById(message.id);
  if (old) old.replaceWith(html);
  else document.querySelector("#chat").append(html);
}
