// Applies a card's harm once. The mark is on the target, because its owner cannot write to another user's message.
import { ACTOR_TYPE, characterOf } from "./characters.mjs";
import { attempt, reporting } from "./faults.mjs";
import { answering, tell } from "./queries.mjs";
import resolver from "./resolver.mjs";
import { rules } from "./rules.mjs";
import { tokenStatus } from "./statuses.mjs";

const turns = new Map();

/** A change to an Actor's wounds waits for the last, whose result it starts from. */
export function inTurn(actor, change) {
  const done = (turns.get(actor.uuid) ?? Promise.resolve()).then(change);
  turns.set(actor.uuid, done.catch(() => {}));
  return done;
}

export const markOf = (messageId, index) => `${messageId}-${index}`;
export const messageIdOf = (mark) => mark.split("-")[0];

/** @param {Actor} actor */
export const isApplied = (actor, mark) => Boolean(actor.flags["vttbridge"]?.applied?.[mark]);

/**
 * Whether the blow was applied and wounds have been healed since, so that undoing it could take an older one.
 * @param {Actor} actor
 */
export const isSettled = (actor, mark) => Boolean(actor.flags["vttbridge"]?.settled?.[mark]);

/** @param {Actor} actor */
export const isCountered = (actor, mark) => Boolean(actor.flags["vttbridge"]?.countered?.[mark]);

const statusesOf = (harm) => resolver.statusesOf(rules(), harm).map(({ id }) => id);

/** @param {Actor} actor */
export const lasts = (actor, harm) => Object.keys(resolver.harmed(rules(), characterOf(actor), harm)).length > 0 || statusesOf(harm).length > 0;

/**
 * The statuses that this blow brought, and that the target was not already under.
 * @param {Actor} actor
 */
const broughtBy = (actor, mark) => actor.flags["vttbridge"]?.brought?.[mark] ?? [];

/**
 * The fields as they would be without this blow.
 * @param {Actor} actor
 */
export function before(actor, mark, harm) {
  if (!isApplied(actor, mark)) return {};
  const character = characterOf(actor);
  const status = { ...character.status, ...Object.fromEntries(broughtBy(actor, mark).map((id) => [id, false])) };
  return { ...(isSettled(actor, mark) ? {} : resolver.healed(rules(), character, harm)), status };
}

/**
 * The GM's browser applies every card, so that two users' wounds cannot start from the same state.
 * @param {Actor} actor
 */
export async function setApplied(actor, mark, harm, applied) {
  if (!actor.isOwner) return;
  if (!(await tell(game.users.activeGM, "apply", { mark, applied, userId: game.user.id }))) await inTurn(actor, () => write(actor, mark, harm, applied));
}

answering("apply", reporting(async ({ mark, applied, userId }) => {
  const target = game.messages.get(messageIdOf(mark))?.flags.vttbridge?.card?.targets[mark.split("-")[1]];
  const [actor, user] = [/** @type {Actor | null} */ (target && (await foundry.utils.fromUuid(target.uuid))), game.users.get(userId)];
  if (user && actor?.testUserPermission(user, "OWNER")) await inTurn(actor, () => write(actor, mark, target.harm, Boolean(applied)));
}));

/**
 * One update holds the wound and the mark, so two users who click at once write the same thing.
 * @param {Actor} actor
 */
async function write(actor, mark, harm, applied) {
  if (isApplied(actor, mark) === applied || isSettled(actor, mark)) return;
  const character = characterOf(actor);
  const system = (applied ? resolver.harmed : resolver.healed)(rules(), character, harm);
  const statuses = applied ? statusesOf(harm).filter((id) => !character.status[id]) : broughtBy(actor, mark);
  const brought = statusesOf(harm).length ? { [`flags.vttbridge.brought.${mark}`]: applied ? statuses : [] } : {};
  await actor.update({ system, [`flags.vttbridge.applied.${mark}`]: applied, ...brought });
  for (const id of statuses) await actor.toggleStatusEffect(tokenStatus(id), { active: applied });
}

/**
 * Nothing tells whose wound a box heals, so a healing that no card made ends the Undo of every card applied so far.
 * @param {Actor} actor
 */
export function settleMarks(actor, changes) {
  if (actor.type !== ACTOR_TYPE || !changes.system || changes.flags?.vttbridge?.applied) return;
  const marks = Object.keys(actor.flags["vttbridge"]?.applied ?? {}).filter((mark) => isApplied(actor, mark) && !isSettled(actor, mark));
  if (!marks.length) return;
  const character = characterOf(actor);
  const differs = (id) => id in changes.system && JSON.stringify(changes.system[id]) !== JSON.stringify(character[id]);
  const wounds = rules().wound_fields.map(({ id }) => id).filter(differs).map((id) => [id, changes.system[id]]);
  const healthOf = (each) => resolver.health(rules(), each).value;
  const isWorse = () => healthOf({ ...character, ...Object.fromEntries(wounds) }) < healthOf(character);
  if (!wounds.length || attempt(isWorse, () => false)) return;
  changes.flags = { ...changes.flags, vttbridge: { ...changes.flags?.vttbridge, settled: Object.fromEntries(marks.map((mark) => [mark, true])) } };
}
