// Brings a world's items and actors up to date with a rebuilt campaign.
import { ACTOR_TYPE } from "./characters.mjs";
import description from "./description.mjs";
import { completed, fieldsOf } from "./fields.mjs";
import { followed, merged, same } from "./merge.mjs";
import { packsOf, rules } from "./rules.mjs";
import { hasWord, say } from "./words.mjs";

const baseOf = (document) => document.flags.vttbridge?.base;
const exported = ({ name, img, system }) => ({ name, img, system });

/** With the fields that the system has gained since an export, so that their usual values are not taken for edits. */
function upToDate(document, data) {
  return { ...exported(data), system: completed(fieldsOf(document.documentName, document.type), data.system) };
}

/** By the campaign's own id, which every copy keeps. A document made in Foundry has none. */
function keyOf(document) {
  const system = baseOf(document)?.system;
  return system && `${document.type}/${(system.entry ?? system).id}`;
}

/** The campaign's Actors and Items by their key, and every Item that one of its Actors carries, an encounter's too. */
async function packedNow() {
  const read = async (name) => (await Promise.all(packsOf(name).map((pack) => pack.getDocuments()))).flat().map((each) => each.toObject());
  const [actors, items, adventures] = await Promise.all(["Actor", "Item", "Adventure"].map(read));
  const [carried, met] = [actors.flatMap((actor) => actor.items), adventures.flatMap((adventure) => adventure.actors)];
  // An encounter has Actors of its own for the same characters.
  for (const actor of actors) actor.ids = [actor, ...met.filter((each) => keyOf(each) === keyOf(actor))].map(({ _id }) => _id);
  return {
    byKey: new Map([...actors, ...items].map((each) => [keyOf(each), each])),
    carried,
    byOrigin: new Map([...carried, ...met.flatMap((actor) => actor.items)].map((item) => [baseOf(item).origin, item])),
    met,
  };
}

/** The token as it was exported. The first release kept no record of it, and left three settings to Foundry. */
function baseTokenOf(actor) {
  const { token, img, system } = baseOf(actor);
  const leftToFoundry = { appendNumber: false, displayName: 0, sight: { enabled: false } };
  return token ?? { ...description.tokens[system.role], ...leftToFoundry, texture: { src: img } };
}

/** A token on a scene no longer follows its prototype. Its link and its side stay, since a fight may rest on them. */
async function refreshPlaced(actor, source, run) {
  const { displayName, sight, texture } = baseTokenOf(source);
  for (const scene of game.scenes) {
    for (const token of scene.tokens.filter(({ actorId }) => actorId === actor.id)) {
      const local = token.toObject();
      const update = followed(baseTokenOf(actor), local, { displayName, sight, texture });
      if (Object.keys(update).every((key) => same(update[key], local[key]))) continue;
      await run(say("foundry.token-changes", token), () => token.update(update));
    }
  }
}

/** The labels of the fields that an update would change. */
function labelsOf(document, update) {
  const local = upToDate(document, document.toObject());
  const parts = ({ system }) => (system.entry ? { ...system.entry, ...Object.fromEntries(Object.entries(system.carried).map(([key, each]) => [`${key} `, each])) } : system);
  const [old, now] = [local, upToDate(document, update)].map((each) => ({ ...parts(each), name: each.name, picture: each.img }));
  const keys = new Set(Object.keys(now).filter((key) => !same(old[key], now[key])).map((key) => key.trim()));
  return [...keys].filter((key) => hasWord(`fields.${key}`)).map((key) => say(`fields.${key}`));
}

async function refreshOne(document, base, run, kept = {}) {
  if (!base || same(baseOf(document), base)) return;
  const local = document.toObject();
  const update = merged(upToDate(document, baseOf(document)), exported(local), exported(base));
  Object.assign(update.system, kept);
  const fields = labelsOf(document, update);
  if (local.prototypeToken) {
    update.prototypeToken = followed(baseTokenOf(document), local.prototypeToken, base.token);
    if (local.prototypeToken.name === local.name) update.prototypeToken.name = update.name;
  }
  const name = [document.parent?.name, document.name].filter(Boolean).join(" › ");
  await run(fields.length && say("foundry.fields-change", { name, fields }), () => document.update({ ...update, "flags.vttbridge.base": base }));
}

/**
 * The campaign's Item that this one was exported as, wherever it has been dragged since.
 * Format 1 did not record that: it is then one that has not changed, or else the one in its place.
 */
function originOf(item, source, packed) {
  const base = baseOf(item);
  if ("origin" in base) return packed.byOrigin.get(base.origin);
  const isUnchanged = (twin) => same(upToDate(item, twin), upToDate(item, base));
  const inPlace = source?.items.find(({ _id }) => _id === item.id);
  const table = packed.byKey.get(keyOf(item));
  if (inPlace && (isUnchanged(inPlace) || !table || same(table.system.carried, base.system.carried))) return inPlace;
  const met = packed.met.filter(({ _id }) => _id === item.parent?.id).flatMap(({ items }) => items);
  if (met.some(isUnchanged) || (table && isUnchanged(table))) return undefined;
  return packed.carried.find(isUnchanged) ?? inPlace;
}

const isOf = (base, source) => Boolean(source?.ids.includes(base.origin?.split(".")[0]));

/** On its own character, an Item follows the campaign whole. Anywhere else only its entry does, and it keeps its figures. */
function freshBaseOf(item, source, packed) {
  const base = baseOf(item);
  if (!base) return undefined;
  const origin = originOf(item, source, packed);
  if (origin && isOf(baseOf(origin), source)) return baseOf(origin);
  const followed = origin ?? (base.isOwn ? undefined : packed.byKey.get(keyOf(item)));
  if (!followed) return undefined;
  const { system, ...fresh } = baseOf(followed);
  return { ...fresh, origin: base.origin ?? fresh.origin, system: { ...system, carried: { ...system.carried, ...base.system.carried } } };
}

/**
 * Adds what the campaign has given, and removes what it has taken away unless that was edited here.
 * @param {Actor} actor
 */
async function followGear(actor, source, packed, run) {
  const [had, has] = [baseOf(actor).items, baseOf(source).items];
  const isOwn = (item) => baseOf(item) && (isOf(baseOf(item), source) || !("origin" in baseOf(item)));
  const named = (item) => ({ name: actor.name, item: item.name });
  for (const item of source.items.filter(({ _id }) => !had.includes(_id))) {
    const there = actor.items.get(item._id);
    if (there && isOwn(there)) continue;
    await run(say("foundry.gains", named(item)), () => actor.createEmbeddedDocuments("Item", [item], { keepId: !there }));
  }
  for (const item of actor.items.filter(isOwn)) {
    const id = baseOf(item).origin?.split(".")[1] ?? item.id;
    if (!had.includes(id) || has.includes(id) || !same(upToDate(item, item.toObject()), upToDate(item, baseOf(item)))) continue;
    // Copies of one entry are numbered, so the last number goes even where the campaign has removed the first copy.
    const isRenumbered = source.items.some((twin) => !actor.items.has(twin._id) && same(twin.system, baseOf(item).system));
    if (isRenumbered || packed.byOrigin.has(baseOf(item).origin)) continue;
    await run(say("foundry.loses", named(item)), () => actor.deleteEmbeddedDocuments("Item", [String(item.id)]));
  }
}

function woundsOf(actor) {
  const system = actor.system.toObject();
  return Object.fromEntries(rules().wound_fields.map(({ id }) => [id, system[id]]));
}

/** Gives a line for each document that changes. Unless it `writes`, it only looks. */
export async function refresh(writes) {
  const [packed, lines] = [await packedNow(), /** @type {string[]} */ ([])];
  async function run(line, write) {
    if (line) lines.push(line);
    if (writes) await write();
  }
  for (const item of game.items) await refreshOne(item, freshBaseOf(item, undefined, packed), run);
  for (const actor of game.actors.filter(({ type }) => type === ACTOR_TYPE)) {
    const source = packed.byKey.get(keyOf(actor));
    if (source) {
      await followGear(actor, source, packed, run);
      await refreshPlaced(actor, source, run);
    }
    for (const item of actor.items.contents) await refreshOne(item, freshBaseOf(item, source, packed), run);
    await refreshOne(actor, source && baseOf(source), run, woundsOf(actor));
  }
  // An unlinked token follows its Actor, except in the items that were edited or dropped on it.
  for (const scene of game.scenes) {
    for (const { actor, baseActor } of scene.tokens.filter(({ actorLink }) => !actorLink)) {
      const isInherited = (item) => same(baseActor?.items.get(item.id)?.toObject(), item.toObject());
      for (const item of actor?.items.filter((each) => !isInherited(each)) ?? []) {
        await refreshOne(item, freshBaseOf(item, packed.byKey.get(keyOf(actor)), packed), run);
      }
    }
  }
  return lines;
}
