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
 * False where the GM is not there to tell it.
 * @param {Combatant | undefined} combatant
 */
export async function learnt(combatant) {
  if (!combatant || !idOf(combatant) || declaredBy(combatant)) return true;
  const asked = { uuid: combatant.uuid, userId: game.user.id };
  await tell(game.user.isGM ? game.user : game.users.activeGM, "declaration", asked);
  return Boolean(declaredBy(combatant));
}

// The answer goes to the user who is named, so that asking in another's name tells the asker nothing.
answering("declaration", async ({ uuid, userId }) => {
  const combatant = /** @type {Combatant | null} */ (await foundry.utils.fromUuid(uuid));
  const [user, id] = [game.users.get(userId), combatant && idOf(combatant)];
  const found = id && (await kept("declaration", id));
  if (!(user && combatant && found?.of === uuid)) return;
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
