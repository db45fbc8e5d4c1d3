// @ts-check
// What fighters declare. The GM keeps it; a combatant has only its id, by round.
import { answering, deposit, isActiveGM, tell } from "./queries.mjs";
import { forget, kept } from "./vault.mjs";
import { warn } from "./words.mjs";

/** @typedef {Record<string, unknown>} Fields */

/**
 * Those that this user has made or been told.
 * @type {Map<string, Fields>}
 */
const known = new Map();

/** @param {string | undefined} id */
const mine = (id) => `${game.user.id}/${id}`;

/** @param {Combatant} combatant */
export const roundOf = (combatant) => combatant.parent?.round ?? 0;

/** @param {Combatant} combatant */
const idOf = (combatant) => combatant.flags.vttbridge?.declared?.[roundOf(combatant)];

/**
 * Format 1 stored it on the combatant itself.
 * @param {Combatant} combatant
 */
const inTheOpen = (combatant) => combatant.flags.vttbridge?.rounds?.[roundOf(combatant)];

/** @param {Combatant} combatant */
export const hasDeclared = (combatant) => Boolean(idOf(combatant) ?? inTheOpen(combatant));

/**
 * As far as this user has `learnt` it.
 * @param {Combatant} combatant
 * @returns {Fields | undefined}
 */
export const declaredBy = (combatant) => (idOf(combatant) ? known.get(mine(idOf(combatant))) : inTheOpen(combatant));

/**
 * @param {Combatant} combatant
 * @param {Fields} declared
 */
export async function declare(combatant, declared) {
  const id = await deposit("declaration", { of: combatant.uuid, declared });
  if (!id) return warn("no-gm");
  known.set(mine(id), declared);
  await combatant.update({ flags: { vttbridge: { declared: { [roundOf(combatant)]: id } } } });
}

/**
 * One combatant's one round, as a key. Foundry would read a dot as a path.
 * @param {Combatant} combatant
 */
export const turnOf = (combatant) => `${combatant.parent?.id}-${combatant.id}-${roundOf(combatant)}`;

/**
 * What a card has used up of a combatant's round, as far as this user has `learnt` it.
 * @param {ChatMessage} message
 * @param {Combatant} combatant
 * @returns {Fields}
 */
export function usedIn(message, combatant) {
  const { used, secretId } = message.flags.vttbridge?.card ?? {};
  return used?.[turnOf(combatant)] ?? known.get(mine(`${secretId}/${turnOf(combatant)}`)) ?? {};
}

/**
 * The ids, in the GM's pack, of the cards that keep it secret.
 * @param {Combatant} combatant
 * @returns {string[]}
 */
function secretCardsOn(combatant) {
  const cards = game.messages.contents.map((message) => message.flags.vttbridge?.card);
  return cards.filter((card) => card?.used?.[turnOf(combatant)] === null).map((card) => card.secretId);
}

/**
 * False where the GM is not there to tell it.
 * @param {Combatant | undefined} combatant
 */
export async function learnt(combatant) {
  if (!combatant) return true;
  const isKnown = () =>
    (!idOf(combatant) || Boolean(declaredBy(combatant))) &&
    secretCardsOn(combatant).every((id) => known.has(mine(`${id}/${turnOf(combatant)}`)));
  const asked = { uuid: combatant.uuid, userId: game.user.id };
  if (!isKnown()) await tell(game.user.isGM ? game.user : game.users.activeGM, "declaration", asked);
  return isKnown();
}

// The answer goes to the user who is named, so that asking in another's name tells the asker nothing.
answering("declaration", async ({ uuid, userId }) => {
  const combatant = /** @type {Combatant | null} */ (await foundry.utils.fromUuid(uuid));
  const user = game.users.get(userId);
  if (!user || !combatant) return;
  const [id, turn] = [idOf(combatant), turnOf(combatant)];
  for (const card of secretCardsOn(combatant)) {
    await tell(user, "declared", { id: `${card}/${turn}`, declared: (await kept("card", card))?.used?.[turn] ?? {} });
  }
  const found = id && (await kept("declaration", id));
  if (found?.of !== uuid) return;
  if (!combatant.testUserPermission(user, "OWNER")) warn("declaration-told", { user: user.name, name: combatant.name });
  await tell(user, "declared", { id, declared: found.declared });
});

answering("declared", ({ id, declared }) => void known.set(mine(id), declared));

/** @param {Combat} combat */
export async function forgetDeclarations(combat) {
  for (const combatant of isActiveGM() ? combat.combatants : []) {
    for (const id of Object.values(combatant.flags.vttbridge?.declared ?? {})) await forget("declaration", id);
  }
}
