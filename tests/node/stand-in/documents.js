// Documents. An update is refused without ownership, and validated against the system's data models.
import { windows } from "./applications.js";
import { Roll } from "./dice.js";
import { Strict, copy, fail, getProperty, merge, only, strict } from "./strict.js";

const [LIMITED, OWNER] = [1, 3];
export const sheets = {};
export const newId = () => `made${String((top.made = (top.made ?? 0) + 1)).padStart(12, "0")}`;

export const addresses = {
  get(uuid) {
    if (uuid === "ChatMessage") return ChatMessage;
    const actors = [...game.actors, ...canvas.tokens.placeables.map(({ actor }) => actor)];
    const held = actors.flatMap((actor) => [actor, ...actor.items, ...actor.allApplicableEffects()]);
    const fights = game.combats.contents.flatMap((combat) => [combat, ...combat.combatants]);
    return [...held, ...game.items, ...fights, ...macros].find((each) => each.uuid === uuid);
  },
};

/** What the core gives a token where nobody says otherwise: unlinked, hostile, blind, with no nameplate and no bar shown. */
const coreToken = ({ name, img = "icons/svg/mystery-man.svg" }) => ({
  name,
  actorLink: false,
  appendNumber: false,
  disposition: -1,
  displayName: 0,
  displayBars: 0,
  bar1: { attribute: game.system.primaryTokenAttribute },
  sight: { enabled: false, range: 0 },
  texture: { src: img },
});

export function collection(list) {
  return strict({
    get contents() {
      return [...list];
    },
    get: (id) => list.find((each) => each.id === id),
    has: (id) => list.some((each) => each.id === id),
    find: (test) => list.find(test),
    some: (test) => list.some(test),
    map: (change) => list.map(change),
    filter: (test) => list.filter(test),
    [Symbol.iterator]: () => list.values(),
  });
}

/** Each client is a page: the top one, and a frame for each other. They share this. */
export const server = (top.server ??= { latency: 0, clients: [], queries: [] });
server.clients.push((uuid, method, json, userId) => addresses.get(uuid)[method](JSON.parse(json), userId));

/** A write waits for the server, then reaches every client, its author's included. */
async function send(uuid, method, data) {
  const userId = game.user.id;
  await new Promise((resolve) => setTimeout(resolve, server.latency));
  await Promise.all(server.clients.map((receive) => receive(uuid, method, JSON.stringify(data), userId)));
}

function write(document, method, data) {
  if (!document.isOwner) fail(`${game.user.id} does not own ${document.name}`);
  return send(document.uuid, method, data);
}

async function redraw() {
  for (const combat of game.combats) combat.draw();
  await Promise.all([...windows].filter((each) => "document" in each).map((each) => each.render()));
}

/** What an update really changes, which is all that Foundry sends. */
function difference(source, changes) {
  const entries = Object.entries(changes).flatMap(([key, value]) => {
    if (value?.constructor !== Object || source[key]?.constructor !== Object) {
      return JSON.stringify(value) === JSON.stringify(source[key]) ? [] : [[key, value]];
    }
    const inner = difference(source[key], value);
    return Object.keys(inner).length ? [[key, inner]] : [];
  });
  return Object.fromEntries(entries);
}

class Document extends Strict {
  #source;
  #sheet;

  constructor(source, parent = null) {
    super();
    this.parent = parent;
    this.load({ _id: newId(), img: "", sort: 0, flags: {}, ownership: { default: 0 }, ...copy(source) });
  }

  get #model() {
    return CONFIG[this.documentName].dataModels[this.type];
  }

  /** Foundry migrates whole data on loading, and partial data in an update. */
  #migrated(system) {
    return system && this.#model.migrateData ? this.#model.migrateData(copy(system)) : system;
  }

  load(source) {
    const { _id: id, name, type, img, sort, flags } = copy(source);
    Object.assign(this, { id, name, type, img, sort, flags });
    this.system = new this.#model(this.#migrated(source.system), { parent: this });
    this.#source = { ...source, system: this.system.toObject() };
    this.system.prepareDerivedData();
  }

  get uuid() {
    return `${this.parent ? `${this.parent.uuid}.` : ""}${this.documentName}.${this.id}`;
  }

  #levelOf(user) {
    if (this.parent) return this.parent.#levelOf(user);
    return user.isGM ? OWNER : (this.#source.ownership[user.id] ?? this.#source.ownership.default);
  }

  get #level() {
    return this.#levelOf(game.user);
  }

  testUserPermission(user, level) {
    return this.#levelOf(user) >= { OWNER }[level];
  }

  get pack() {
    return null;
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

  updateSource(changes) {
    const changed = merge({}, copy(changes));
    only(changed, ["name", "img", "system", "flags", "ownership", "prototypeToken"]);
    only(changed.prototypeToken ?? {}, Object.keys(coreToken(this)));
    this.load(merge(copy(this.#source), changed));
  }

  async update(changes) {
    const changed = merge({}, copy(changes));
    if (changed.system) changed.system = this.#migrated(changed.system);
    if ((await this.system._preUpdate(changed, {}, game.user)) === false) return;
    Hooks.callAll(`preUpdate${this.documentName}`, this, changed, {}, game.user.id);
    await write(this, "updated", difference(this.#source, changed));
  }

  async updated(changed, userId) {
    this.updateSource(changed);
    (this.parent ?? this).changed(this, changed);
    Hooks.callAll(`update${this.documentName}`, this, changed, {}, userId);
    await redraw();
  }

  changed() {}
}

export class Item extends Document {
  constructor({ effects = [], ...source }, parent = null) {
    super(source, parent);
    this.effects = collection(effects.map((effect) => new ActiveEffect(effect, this)));
  }

  get documentName() {
    return "Item";
  }

  get actor() {
    return this.parent;
  }

  toObject() {
    return { ...super.toObject(), effects: this.effects.contents.map((effect) => effect.toObject()) };
  }

  deleteDialog() {
    return this.parent.deleteEmbeddedDocuments("Item", [this.id]);
  }
}

// By v13's number for each mode: multiply, add, downgrade, upgrade and override.
const CHANGES = [null, (a, b) => a * b, (a, b) => a + b, Math.min, Math.max, (a, b) => b];

export class ActiveEffect extends Strict {
  #source;

  constructor(source, parent) {
    super();
    const usual = { _id: newId(), img: "", changes: [], statuses: [], flags: {}, duration: {}, disabled: false, transfer: true };
    only(source, ["name", "origin", "description", ...Object.keys(usual)]);
    this.#source = { ...usual, ...copy(source) };
    this.sheet = strict({ render: async () => void ActiveEffect.opened.push(this.name) });
    Object.assign(this, { parent, documentName: "ActiveEffect", uuid: `${parent.uuid}.ActiveEffect.${this.#source._id}` });
    this.#load();
  }

  /** The names of those whose sheet was asked for, which is the core's own. */
  static opened = [];

  #load() {
    const { _id: id, statuses, ...rest } = this.toObject();
    Object.assign(this, rest, { id, statuses: new Set(statuses), active: !rest.disabled });
  }

  get isOwner() {
    return this.parent.isOwner;
  }

  toObject() {
    return copy(this.#source);
  }

  /** Only numbers, and only on the prepared data. A null counts as 0. */
  apply(actor) {
    for (const { key, mode, value } of this.changes) {
      const keys = key.split(".");
      const last = keys.pop();
      const holder = getProperty(actor, keys.join("."));
      holder[last] = CHANGES[mode](holder[last] ?? 0, Number(value));
    }
  }

  update(changes) {
    return write(this, "updated", merge({}, copy(changes)));
  }

  async updated(changed, userId) {
    merge(this.#source, changed);
    this.#load();
    (this.parent.parent ?? this.parent).changed(this, changed);
    Hooks.callAll("updateActiveEffect", this, changed, {}, userId);
    await redraw();
  }

  delete() {
    return this.parent.deleteEmbeddedDocuments("ActiveEffect", [this.id]);
  }

  deleteDialog() {
    return this.delete();
  }
}

const EMBEDDED = { Item, ActiveEffect };

export class Actor extends Document {
  #embedded = { Item: [], ActiveEffect: [] };
  // An unlinked token's own fields, and the ids of the embedded documents that it made, changed or deleted.
  #delta = {};
  #own = new Set();
  followers = [];

  /** With a token, it is that unlinked token's own Actor. */
  constructor({ items = [], effects = [], ...source }, token = null) {
    super({ ...source, prototypeToken: merge(coreToken(source), source.prototypeToken ?? {}) });
    this.token = token;
    this.#embedded = { Item: items.map((item) => new Item(item, this)), ActiveEffect: effects.map((each) => new ActiveEffect(each, this)) };
    this.prepareData();
  }

  /** As the sidebar's button, an import and a duplicate do. The data model is given the data as it was asked for. */
  static async create(data) {
    const { gmOnlyFields = [] } = game.system.documentTypes.Actor[data.type];
    if (gmOnlyFields.length && game.release.generation >= 14 && !game.user.isGM) fail("only a GM may write gmOnlyFields");
    const actor = new Actor({ ...data, ownership: { default: 0, [game.user.id]: OWNER } });
    return (await actor.system._preCreate(copy(data), {}, game.user)) === false ? undefined : actor;
  }

  get _stats() {
    return { duplicateSource: null, ...this.toObject()._stats };
  }

  get documentName() {
    return "Actor";
  }

  get uuid() {
    return `${this.token ? `Scene.scene.Token.${this.token.id}.` : ""}Actor.${this.id}`;
  }

  get prototypeToken() {
    return super.toObject().prototypeToken;
  }

  get items() {
    return collection(this.#embedded.Item);
  }

  get effects() {
    return collection(this.#embedded.ActiveEffect);
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  prepareData() {
    this.load(super.toObject());
    const active = [...this.allApplicableEffects()].filter((effect) => effect.active);
    this.statuses = new Set(active.flatMap(({ statuses }) => [...statuses]));
    for (const effect of active) effect.apply(this);
    this.system.prepareDerivedData();
  }

  toObject() {
    const sources = (list) => list.contents.map((each) => each.toObject());
    return { ...super.toObject(), items: sources(this.items), effects: sources(this.effects) };
  }

  changed(document, changed) {
    if (document === this) merge(this.#delta, copy(changed));
    else this.#own.add(document.id);
    this.prepareData();
    for (const follower of this.followers) follower.#follow(this);
  }

  #follow(base) {
    const { items, effects, ...source } = base.toObject();
    this.load(merge(source, copy(this.#delta)));
    for (const [name, sources] of Object.entries({ Item: items, ActiveEffect: effects })) {
      const inherited = sources.filter(({ _id }) => !this.#own.has(_id)).map((each) => new EMBEDDED[name](each, this));
      this.#embedded[name] = [...inherited, ...this.#embedded[name].filter(({ id }) => this.#own.has(id))];
    }
    this.prepareData();
  }

  async createEmbeddedDocuments(name, given, { keepId } = {}) {
    const sources = given.map((source) => ({ ...source, _id: (keepId && source._id) || newId() }));
    await write(this, "created", { name, sources });
    return this.#embedded[name].filter(({ id }) => sources.some(({ _id }) => _id === id));
  }

  async created({ name, sources }, userId) {
    for (const source of sources) {
      if (this.#embedded[name].some(({ id }) => id === source._id)) fail(`the id ${source._id} is taken`);
      const made = new EMBEDDED[name](source, this);
      this.#embedded[name].push(made);
      this.changed(made);
      Hooks.callAll(`create${name}`, made, {}, userId);
    }
    await redraw();
  }

  deleteEmbeddedDocuments(name, ids) {
    return write(this, "deleted", { name, ids });
  }

  async deleted({ name, ids }, userId) {
    for (const id of ids) {
      const gone = this.#embedded[name].find((each) => each.id === id) ?? fail(`no ${name} ${id}`);
      this.#embedded[name] = this.#embedded[name].filter((each) => each !== gone);
      this.changed(gone);
      Hooks.callAll(`delete${name}`, gone, {}, userId);
    }
    await redraw();
  }

  async toggleStatusEffect(id, { active, overlay = false } = {}) {
    const { name, img } = Object.values(CONFIG.statusEffects).find((each) => each.id === id) ?? fail(`no status ${id}`);
    const held = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id)).map((each) => each.id);
    if (held.length && !active) await this.deleteEmbeddedDocuments("ActiveEffect", held);
    if (held.length || active === false) return;
    const source = { name: game.i18n.has(name) ? game.i18n.localize(name) : name, img, statuses: [id], flags: { core: { overlay } } };
    await this.createEmbeddedDocuments("ActiveEffect", [source]);
  }
}

/** A token on the scene. Its own settings start as a copy of the prototype; its Actor follows the base one. */
export class Token extends Strict {
  #source;

  constructor(base, name, id = newId()) {
    super();
    this.#source = { ...base.toObject().prototypeToken, name };
    Object.assign(this, { id, name, actorId: base.id, baseActor: base, actorLink: this.#source.actorLink });
    this.actor = this.actorLink ? base : new Actor(base.toObject(), this);
    if (!this.actorLink) base.followers.push(this.actor);
    Object.assign(this, { document: this, renderFlags: strict({ set() {} }) });
  }

  get displayName() {
    return this.#source.displayName;
  }

  reset() {}

  toObject() {
    return copy(this.#source);
  }

  async update(changes) {
    only(changes, ["displayName", "sight", "texture"]);
    await write(this.actor, "toObject", {});
    merge(this.#source, copy(changes));
  }
}

export class Combatant extends Strict {
  constructor(actor, parent = null, { id = newId(), name = actor.name } = {}) {
    super();
    Object.assign(this, { actor, parent, id, name, flags: {}, defeated: false, uuid: `Combatant.${id}` });
  }

  get isOwner() {
    return this.actor.isOwner;
  }

  testUserPermission(user, level) {
    return this.actor.testUserPermission(user, level);
  }

  get isDefeated() {
    return this.defeated || this.actor.statuses.has("dead");
  }

  getInitiativeRoll() {
    return new Roll(this._getInitiativeFormula());
  }

  update(changes) {
    const changed = merge({}, copy(changes));
    only(changed, ["flags", "defeated"]);
    return write(this, "updated", changed);
  }

  async updated(changed) {
    merge(this, changed);
    await redraw();
  }
}

/** An encounter and its tracker, where each token is a combatant. */
export class Combat extends Strict {
  constructor(tokens) {
    super();
    const combatants = tokens.map((token) => new CONFIG.Combatant.documentClass(token.actor, this, token));
    Object.assign(this, { id: "combat", uuid: "Combat.combat", round: 1, turn: 0, flags: {}, started: true, combatants: collection(combatants) });
  }

  nextRound() {
    return send(this.uuid, "updated", { round: this.round + 1 });
  }

  nextTurn() {
    const turn = (this.turn + 1) % this.combatants.contents.length;
    return send(this.uuid, "updated", { round: this.round + Number(!turn), turn });
  }

  update(changes) {
    const changed = merge({}, copy(changes));
    only(changed, ["flags"]);
    return send(this.uuid, "updated", changed);
  }

  async updated(changed) {
    const state = () => ({ round: this.round, turn: this.turn, combatantId: this.combatants.contents[this.turn].id });
    const prior = state();
    merge(this, changed);
    await redraw();
    if ("round" in changed) Hooks.callAll("combatTurnChange", this, prior, state());
  }

  draw() {
    const rows = this.combatants.contents.map(({ id, name, isDefeated }) => {
      const row = Object.assign(document.createElement("li"), { className: `combatant${isDefeated ? " defeated" : ""}` });
      row.dataset.combatantId = id;
      row.innerHTML = '<div class="token-name"><strong class="name"></strong></div>';
      row.querySelector(".name").textContent = name;
      return row;
    });
    const tracker = document.querySelector("#combat");
    tracker.replaceChildren(...rows);
    Hooks.callAll("renderCombatTracker", strict({ viewed: this }), tracker, {}, {});
  }
}

export const macros = [];

export class Macro extends Strict {
  static implementation = Macro;

  static async create(data) {
    only(data, ["name", "type", "img", "command", "scope", "flags"]);
    const id = newId();
    macros.push(Object.assign(new Macro(), { flags: {}, ...copy(data), id, uuid: `Macro.${id}`, authorId: game.user.id }));
    return macros.at(-1);
  }

  get isAuthor() {
    return this.authorId === game.user.id;
  }

  get isOwner() {
    return this.isAuthor || game.user.isGM;
  }

  /** Foundry runs a script macro as the body of an async function. */
  execute() {
    return (async () => {}).constructor(this.command)();
  }
}

export const messages = [];

/** By generation, the core's setting and its values: public, private, blind, and to oneself. */
export const MODES = {
  13: { setting: "rollMode", names: ["publicroll", "gmroll", "blindroll", "selfroll"] },
  14: { setting: "messageMode", names: ["public", "gm", "blind", "self"] },
};

/** Each generation takes only its own method and names, although v14 still has v13's as deprecated ones. */
function withMode(generation, data, mode) {
  const index = game.release.generation === generation ? MODES[generation].names.indexOf(mode) : -1;
  if (index < 0) fail(`no mode ${mode} by this method in v${game.release.generation}`);
  return Object.assign(data, { whisper: [[], ["gm"], ["gm"], [game.user.id]][index], blind: index === 2 });
}

/** It has no `update`: only its author or the GM could call it. */
export class ChatMessage extends Strict {
  static implementation = ChatMessage;
  static getSpeaker = ({ actor }) => ({ alias: actor.token?.name ?? actor.name });
  static getSpeakerActor = ({ token }) => world.token(token).actor;
  static applyRollMode = (data, mode) => withMode(13, data, mode);
  static applyMode = (data, mode) => withMode(14, data, mode);

  /** It applies no mode by itself. */
  static async create(data) {
    only(data, ["speaker", "content", "rolls", "flags", "whisper", "blind"]);
    if (!data.rolls.every((roll) => "total" in roll)) fail("a roll is not evaluated");
    const id = newId();
    await send("ChatMessage", "created", { ...data, id });
    return messages.find((message) => message.id === id);
  }

  static created(data, author) {
    const message = Object.assign(new ChatMessage(), { whisper: [], blind: false, flags: {}, author }, data);
    message.rolls = data.rolls.map((roll) => Object.assign(new Roll(), roll));
    messages.push(message);
    Hooks.callAll("createChatMessage", message, {}, author);
    showMessage(message);
  }

  /** Only a message with dice can be hidden from its author. */
  get isContentVisible() {
    if (!this.whisper.length || this.whisper.includes(game.user.id)) return true;
    return this.author === game.user.id && !(this.blind && this.rolls.length);
  }
}

export function showMessage(message) {
  const html = Object.assign(document.createElement("li"), { id: message.id });
  html.innerHTML = `<div class="message-content">${message.isContentVisible ? message.content : "???"}</div>`;
  Hooks.callAll("renderChatMessageHTML", message, html, {});
  const old = document.getElementById(message.id);
  if (old) old.replaceWith(html);
  else document.querySelector("#chat").append(html);
}
