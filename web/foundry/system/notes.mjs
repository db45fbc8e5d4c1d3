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
export async function moveNotes(actor) {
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

// As format 1 ended an encounter's page, in either language.
const ENCOUNTER_NOTES = /<h2>(?:GM notes|Notes du MJ)<\/h2>[\s\S]*$/;

/** @param {string[]} ids Those of the journals that the campaign's encounters bring. */
async function moveEncounterNotes(ids) {
  for (const journal of game.journal.filter(({ id }) => ids.includes(String(id)))) {
    for (const page of journal.pages) {
      const [notes] = ENCOUNTER_NOTES.exec(page.text.content ?? "") ?? [];
      if (!notes) continue;
      const pages = [{ name: journal.name, type: "text", text: { content: notes } }];
      await keep("encounter", foundry.utils.randomID(), {}, { name: journal.name, pages });
      await page.update({ text: { content: page.text.content?.replace(ENCOUNTER_NOTES, "") } });
    }
  }
}

export async function moveAllNotes() {
  if (!isActiveGM()) return;
  for (const actor of game.actors) await moveNotes(actor);
  for (const scene of game.scenes) {
    for (const token of scene.tokens) if (!token.actorLink && token.actor) await moveNotes(token.actor);
  }
  const adventures = (await Promise.all(packsOf("Adventure").map((pack) => pack.getDocuments()))).flat();
  /** @type {{_id: string}[]} */
  const journals = adventures.flatMap((adventure) => adventure.toObject().journal);
  await moveEncounterNotes(journals.map(({ _id }) => _id));
}
