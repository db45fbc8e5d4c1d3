// @ts-check
// What is the GM's alone. Foundry sends every document of a world to every browser, so this is in a pack of the GM's.
import { say } from "./words.mjs";

const NAME = "vttbridge-gm";
const GMS_ALONE = { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER" };

/** @typedef {"notes" | "card" | "declaration" | "encounter"} Kind */

/** @returns {any} */
const existing = () => game.packs.get(`world.${NAME}`);

/** @type {Promise<unknown>} */
let writing = Promise.resolve();

/**
 * One write at a time, or two could each make the pack.
 * @param {() => Promise<unknown>} write
 */
function inTurn(write) {
  const done = writing.then(write);
  writing = done.catch(() => {});
  return done;
}

async function opened() {
  if (!existing()) {
    const about = { name: NAME, label: say("foundry.vault"), type: /** @type {const} */ ("JournalEntry") };
    await foundry.documents.collections.CompendiumCollection.createCompendium(about);
    await existing().configure({ ownership: GMS_ALONE });
  }
  if (existing().locked) await existing().configure({ locked: false });
  return existing();
}

/** @param {string} id */
const entryAt = async (id) => (existing()?.index.has(id) ? existing().getDocument(id) : null);

/**
 * Undefined where there is none. Only a GM may call these.
 * @param {Kind} kind
 * @param {string} id
 * @returns {Promise<any>}
 */
export async function kept(kind, id) {
  await writing;
  const held = (await entryAt(id))?.flags.vttbridge;
  return held?.kind === kind ? JSON.parse(held.content) : undefined;
}

/**
 * @param {Kind} kind
 * @param {string} id
 * @param {unknown} content
 * @param {{name?: string, pages?: object[], replaces?: boolean}} more
 */
export function keep(kind, id, content, { name = `(${id})`, pages = [], replaces = false } = {}) {
  // As one text, since an update would merge it with the last and read a dot as a path.
  const flags = { vttbridge: { kind, content: JSON.stringify(content) } };
  return inTurn(async () => {
    const [pack, old] = [await opened(), await entryAt(id)];
    if (!old) await pack.documentClass.create({ _id: id, name, pages, flags }, { pack: pack.collection, keepId: true });
    else if (replaces) await old.update({ flags });
  });
}

/**
 * @param {Kind} kind
 * @param {string} id
 */
export function forget(kind, id) {
  return inTurn(async () => {
    const old = await entryAt(id);
    if (old?.flags.vttbridge?.kind === kind) await old.delete();
  });
}
