// Sets Foundry's globals, starts a system, and gives tests their handles as `world`.
import { ApplicationV2, DocumentSheet, FormDataExtended, handlebars, partials, windows } from "./applications.js";
import { Die, Roll, formulas, queue } from "./dice.js";
import { ActiveEffect, Actor, ChatMessage, Combat, Combatant, Item, MODES, Macro, Token } from "./documents.js";
import { addresses, collection, macros, messages, newId, server, sheets, showMessage } from "./documents.js";
import { TypeDataModel, fields } from "./fields.js";
import { CompendiumCollection, journalOf, packsOf } from "./packs.js";
import { userOf as someone, users } from "./users.js";
import { fail, getProperty, only, strict } from "./strict.js";

const deeply = (members) =>
  strict(Object.fromEntries(Object.entries(members).map(([key, value]) => [key, value?.constructor === Object ? deeply(value) : value])));
const WRITES = ["Actor", "Item", "ActiveEffect", "ChatMessage"].flatMap((name) => ["create", "update", "delete"].map((verb) => verb + name));
const HOOKS = ["init", "ready", "renderChatMessageHTML", "renderCombatTracker", "hotbarDrop", "preUpdateActor", "preCreateScene", "preCreateChatMessage", "createToken", "deleteCombat", "combatTurnChange", ...WRITES];
const STATUSES = ["dead", "unconscious", "paralysis", "prone"].map((id) => ({ id, name: id, img: `icons/svg/${id}.svg` }));
const json = async (path) => (await fetch(path)).json();

function settingsOf(system, values, menus, localize) {
  const registered = {};
  const inScope = (scope, key) => (scope === system ? key : fail(`no scope ${scope}`));
  const declare = (holder, keys) => (scope, key, config) => {
    only(config, ["name", "hint", ...keys]);
    if (config.config !== false || config.name) [config.name, config.hint].forEach(localize);
    holder[inScope(scope, key)] = config;
  };
  return {
    register: declare(registered, ["scope", "config", "type", "choices", "default", "requiresReload"]),
    registerMenu: declare(menus, ["label", "icon", "type", "restricted"]),
    set: async (scope, key, value) => void (registered[inScope(scope, key)] ? (values[key] = value) : fail(`no setting ${key}`)),
    get: (scope, key) => {
      if (scope === "core") {
        const { setting, names } = MODES[game.release.generation];
        return key === setting ? (values[key] ?? names[0]) : fail(`no setting core.${key}`);
      }
      const config = registered[inScope(scope, key)] ?? fail(`no setting ${key}`);
      return values[key] ?? config.default;
    },
  };
}

/** `folder` is that of the package to load: a system, or a module under a system that we know nothing of. */
export async function start(setup) {
  const { folder, lang, modules, settings, generation } = setup;
  const manifest = await json(`${folder}/${folder.startsWith("systems/") ? "system" : "module"}.json`);
  const words = await json(`${folder}/${manifest.languages.find((each) => each.lang === lang).path}`);
  const has = (key) => typeof getProperty(words, key) === "string";
  const localize = (key) => (has(key) ? getProperty(words, key) : fail(`no word ${key}`));
  const [hooks, menus, notices, actors, items, tokens, combats, hotbar, journals] = [[], {}, [], [], [], [], [], {}, []];
  const listen = (name, call) => {
    only({ [name]: call }, HOOKS);
    hooks.push({ name, call });
  };
  const callAll = (name, ...values) => Promise.all(hooks.filter((hook) => hook.name === name).map(({ call }) => call(...values)));
  const registerSheet = (type, scope, sheet, { types, label }) => {
    localize(label);
    for (const each of types) sheets[`${type.name}.${each}`] = sheet;
  };
  const userOf = (id) =>
    someone(id, { targets: new Set(), assignHotbarMacro: async (macro, slot) => void (hotbar[slot] = macro) });
  Object.assign(globalThis, {
    Hooks: strict({ once: listen, on: listen, callAll }),
    CONFIG: deeply({ Actor: { dataModels: {} }, Item: { dataModels: {} }, Combatant: { documentClass: Combatant }, queries: {} }),
    canvas: deeply({ tokens: { placeables: tokens } }),
    ui: deeply({ combat: { render: () => game.combat?.draw() }, chat: { updateMessage: showMessage }, notifications: { warn: (text) => notices.push(text), info: (text) => notices.push(text) } }),
    game: strict({
      i18n: strict({ lang, localize, has }),
      release: strict({ generation }),
      system: manifest,
      user: userOf("gm"),
      settings: strict(settingsOf(manifest.id, settings, menus, localize)),
      modules: collection(modules.map(({ id, title, flags, active }) => strict({ id, title, flags, active }))),
      packs: packsOf(modules.filter(({ active }) => active)),
      users,
      journal: collection(journals),
      actors: collection(actors),
      items: collection(items),
      messages: collection(messages),
      macros: collection(macros),
      combats: collection(combats),
      get combat() {
        return combats.at(-1) ?? null;
      },
      scenes: collection([strict({ tokens })]),
    }),
    foundry: deeply({
      abstract: { TypeDataModel },
      data: { fields },
      dice: { Roll, terms: Object.assign(Object.create(null), { Die }) },
      documents: { ActiveEffect, Actor, Item, ChatMessage, Combatant, Macro, collections: { CompendiumCollection } },
      utils: {
        randomID: newId,
        getProperty,
        getRoute: (path) => `/${path}`,
        fetchJsonWithTimeout: json,
        fromUuid: async (uuid) => addresses.get(uuid) ?? null,
        fromUuidSync: (uuid) => addresses.get(uuid) ?? null,
      },
      applications: {
        api: { ApplicationV2, HandlebarsApplicationMixin: (Base) => Base },
        apps: { DocumentSheetConfig: { registerSheet } },
        handlebars,
        sheets: { ActorSheetV2: DocumentSheet, ItemSheetV2: DocumentSheet },
        ux: { FormDataExtended },
      },
    }),
  });
  // A list in v13, and by id in v14.
  CONFIG.statusEffects = generation < 14 ? [...STATUSES] : Object.fromEntries(STATUSES.map((each) => [each.id, each]));
  Handlebars.registerHelper("localize", localize);
  for (const { src } of manifest.styles) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${folder}/${src}` }));
  }
  for (const path of manifest.esmodules ?? []) await import(`/${folder}/${path}`);
  await callAll("init");
  await Promise.all([callAll("ready"), ...partials]);

  const token = (name) => tokens.find((each) => each.name === name);
  globalThis.world = {
    ...{ queue, formulas, notices, messages, settings, menus, windows, token, server, macros, hotbar },
    /** Whether the core would go on to handle the drop: a hook stops it by giving `false` at once. */
    dropOnHotbar: (data, slot, locked = false) =>
      hooks.filter(({ name }) => name === "hotbarDrop").every(({ call }) => call(strict({ locked }), data, slot) !== false),
    /** An encounter of every token, in its first round. */
    fight() {
      combats.push(new Combat(tokens));
      combats.at(-1).draw();
    },
    /** Opens a second client in a frame, on the Actors and tokens as they were placed. */
    async join(id) {
      const frame = Object.assign(document.createElement("iframe"), { name: id, src: "index.html" });
      frame.style.top = `${1100 * server.pages.length}px`;
      await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
      const state = { actors: actors.map((actor) => actor.toObject()), tokens: tokens.map(({ actorId, name, id }) => [actorId, name, id]) };
      const { start } = await frame.contentWindow.eval('import("/world.js")');
      await start(frame.contentWindow.JSON.parse(JSON.stringify(setup)));
      frame.contentWindow.world.copy(JSON.stringify(state));
      await frame.contentWindow.world.logIn(id);
    },
    copy(json) {
      const state = JSON.parse(json);
      for (const source of state.actors) this.add(source);
      tokens.push(...state.tokens.map(([actorId, name, id]) => new Token(game.actors.get(actorId), name, id)));
    },
    /** Foundry runs a script macro as the body of an async function. */
    execute: ({ command }) => (async () => {}).constructor(command)(),
    /** A document that the world already held, so no `_preCreate` runs. */
    add(source) {
      const isActor = source.type in CONFIG.Actor.dataModels;
      // Two documents of one world never share an id.
      const { _id, ...unnamed } = source;
      const added = new (isActor ? Actor : Item)((isActor ? game.actors : game.items).has(_id) ? unnamed : source);
      (isActor ? actors : items).push(added);
      return added;
    },
    /** Runs a hook as the core would. */
    call: callAll,
    addJournal: (source) => void journals.push(journalOf(source)),
    /** One Actor, and a token of it for each name. */
    place(source, names) {
      const base = this.add(source);
      tokens.push(...names.map((name) => new Token(base, name)));
    },
    async create(data) {
      actors.push(await Actor.create(data));
      await callAll("createActor", actors.at(-1), {}, game.user.id);
      return actors.at(-1);
    },
    /** Drags an Actor to the scene. The core numbers only an unlinked token that asks for it. */
    drop(actor) {
      const { name, actorLink, appendNumber } = actor.toObject().prototypeToken;
      const number = tokens.filter(({ actorId }) => actorId === actor.id).length + 1;
      tokens.push(new Token(actor, appendNumber && !actorLink ? `${name} (${number})` : name));
      callAll("createToken", tokens.at(-1), {}, game.user.id);
      return tokens.at(-1).toObject();
    },
    bar(name) {
      const { actor } = token(name);
      const { attribute } = actor.toObject().prototypeToken.bar1;
      return CONFIG.Actor.trackableAttributes[actor.type].bar.includes(attribute) ? actor.system[attribute] : fail(`no bar ${attribute}`);
    },
    async logIn(id, targets = []) {
      for (const each of [...windows]) await each.close();
      game.user = userOf(id);
      for (const name of targets) game.user.targets.add(token(name));
      messages.forEach(showMessage);
      for (const combat of combats) combat.draw();
    },
  };
}
