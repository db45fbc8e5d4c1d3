// @ts-check
// The GM's notes on an Actor: the campaign's, from its pack of notes, unless the GM has edited them in this world.
import { ACTOR_TYPE } from "./characters.mjs";
import { isActiveGM } from "./queries.mjs";
import { packsOf } from "./rules.mjs";
import { keep, kept } from "./vault.mjs";

/**
 * The tokens of one Actor share its notes, unless one had its own in format 1.
 * @param {Actor} actor
 */
async function held(actor) {
  const own = actor.token && (await kept("notes", String(actor.token.id)));
  return own
    ? { id: String(actor.token?.id), found: own }
    : { id: String(actor.id), found: await kept("notes", String(actor.id)) };
}

/** @param {Actor} actor */
async function exported(actor) {
  const character = actor.flags.vttbridge?.base?.system.id;
  const [pack] = packsOf("JournalEntry").filter(({ metadata }) => metadata.name === "gm-notes");
  /** @type {JournalEntry[]} */
  const journals = character && pack ? await pack.getDocuments() : [];
  return journals.find(({ flags }) => flags.vttbridge?.character === character)?.flags.vttbridge?.gm_notes;
}

/**
 * @param {Actor} actor
 * @returns {Promise<string>}
 */
export async function notesOf(actor) {
  const { found } = await held(actor);
  return found?.isEdited ? found.notes : ((await exported(actor)) ?? found?.notes ?? "");
}

/**
 * @param {Actor} actor
 * @param {string} notes
 */
export async function keepNotes(actor, notes) {
  const isEdited = notes !== (await exported(actor));
  await keep("notes", (await held(actor)).id, { notes, isEdited }, { name: actor.name, replaces: true });
}

/**
 * Format 1 had them on the Actor, and so in every player's browser.
 * @param {Actor} actor
 */
async function moveNotes(actor) {
  if (!isActiveGM() || actor.type !== ACTOR_TYPE || actor.pack) return;
  const notes = /** @type {any} */ (actor.toObject().system).gm_notes;
  const was = actor.flags.vttbridge?.base?.system.gm_notes ?? "";
  if (!notes && !was) return;
  await keep(
    "notes",
    String(actor.token?.id ?? actor.id),
    { notes, isEdited: notes !== was },
    { name: actor.name, replaces: true },
  );
  /** @type {any} */
  const cleared = { "system.gm_notes": "", ...(was && { "flags.vttbridge.base.system.gm_notes": "" }) };
  await actor.update(cleared);
}

// As format 1 wrote an encounter's page, in either language: a list of its foes, and the notes last.
const ENCOUNTER = /^<h2>[^<]*<\/h2><ul><li>(?:<p>)?[0-9]+ × @UUID\[Actor\./;
const ENCOUNTER_NOTES = /<h2>(?:GM notes|Notes du MJ)<\/h2>[\s\S]*$/;

async function moveEncounterNotes() {
  for (const journal of game.journal) {
    for (const page of journal.pages) {
      const [notes] = ENCOUNTER_NOTES.exec(page.text.content ?? "") ?? [];
      if (!notes || !ENCOUNTER.test(page.text.content ?? "")) continue;
      const pages = [{ name: journal.name, type: "text", text: { content: notes } }];
      await keep("encounter", foundry.utils.randomID(), {}, { name: journal.name, pages });
      await page.update({ text: { content: page.text.content?.replace(ENCOUNTER_NOTES, "") } });
    }
  }
}

/** @param {Actor} actor A new one, which may be a duplicate. */
export async function bringNotes(actor) {
  const original = actor._stats.duplicateSource?.split(".").at(-1);
  const found = isActiveGM() && original && !actor.pack && (await kept("notes", original));
  if (found) await keep("notes", String(actor.id), found, { name: actor.name });
  await moveNotes(actor);
}

export async function moveAllNotes() {
  if (!isActiveGM()) return;
  for (const actor of game.actors) await moveNotes(actor);
  for (const scene of game.scenes) {
    for (const token of scene.tokens) if (!token.actorLink && token.actor) await moveNotes(token.actor);
  }
  await moveEncounterNotes();
}
