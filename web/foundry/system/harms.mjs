// Applies a card's harm once. The mark is on the target, because its owner cannot write to another user's message.
import { ACTOR_TYPE, characterOf } from "./characters.mjs";
import { fitted, reversed, valuesIn } from "./effects.mjs";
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
/** Its targets, then what it does to its own actor. */
export const partsOf = (card) => (card ? [...card.targets, ...(card.own ? [card.own] : [])] : []);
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
export const lasts = (actor, /** @type {any} */ { harm, changes, statuses }) => Boolean(changes || statuses) || Object.keys(resolver.harmed(rules(), characterOf(actor), harm)).length > 0 || statusesOf(harm).length > 0;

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
  return { ...(isSettled(actor, mark) ? {} : valuesIn(unmade(actor, mark, harm))), status };
}

/**
 * The GM's browser applies every card, so that two users' wounds cannot start from the same state.
 * @param {Actor} actor
 */
export async function setApplied(actor, mark, part, applied) {
  if (!actor.isOwner) return;
  if (!(await tell(game.users.activeGM, "apply", { mark, applied, userId: game.user.id }))) await inTurn(actor, () => write(actor, mark, part, applied));
}

answering("apply", reporting(async ({ mark, applied, userId }) => {
  const target = partsOf(game.messages.get(messageIdOf(mark))?.flags.vttbridge?.card)[mark.split("-")[1]];
  const [actor, user] = [/** @type {Actor | null} */ (target && (await foundry.utils.fromUuid(target.uuid))), game.users.get(userId)];
  if (user && actor?.testUserPermission(user, "OWNER")) await inTurn(actor, () => write(actor, mark, target, Boolean(applied)));
}));

/**
 * One update holds the wound and the mark, so two users who click at once write the same thing.
 * @param {Actor} actor
 */
async function write(actor, mark, { harm, changes = [], statuses = [] }, applied) {
  if (isApplied(actor, mark) === applied || isSettled(actor, mark)) return;
  const [character, own] = [characterOf(actor), applied ? fitted(actor, changes) : unmade(actor, mark, harm)];
  const changed = { ...character, ...valuesIn(own) };
  const made = applied ? [...own, ...asChanges(changed, resolver.harmed(rules(), changed, harm))] : own;
  const asked = [...statuses, ...resolver.statusesOf(rules(), harm).map((status) => ({ ...status, isGiven: true }))];
  const turned = (isGiven) => asked.filter((one) => one.isGiven === isGiven && character.status[one.id] !== isGiven).map(({ id }) => id);
  const [given, ended] = applied ? [turned(true), turned(false)] : [actor.flags["vttbridge"]?.ended?.[mark] ?? [], broughtBy(actor, mark)];
  const marks = { applied, made: applied ? made : [], ...(asked.length && { brought: applied ? given : [], ended: applied ? ended : [] }) };
  const until = (applied ? asked : []).map(({ id, isGiven, rounds }) => [`flags.vttbridge.until.${id}`, isGiven && rounds !== null && game.combat?.started ? game.combat.round + rounds : null]);
  await actor.update({ system: valuesIn(made), ...Object.fromEntries([...until, ...Object.entries(marks).map(([key, value]) => [`flags.vttbridge.${key}.${mark}`, value])]) });
  for (const id of new Set(made.map(({ item }) => item).filter(Boolean))) await actor.items.get(id)?.update({ system: { carried: valuesIn(made, id) } });
  for (const id of given) await actor.toggleStatusEffect(tokenStatus(id), { active: true });
  for (const id of ended) await actor.toggleStatusEffect(tokenStatus(id), { active: false });
}

const asChanges = (character, values) => Object.entries(values).map(([field, after]) => ({ item: "", field, before: character[field], after }));

/**
 * The changes that take a card back. One that format 1 applied kept none, so the game's own healing gives them.
 * @param {Actor} actor
 */
function unmade(actor, mark, harm) {
  const [made, character] = [actor.flags["vttbridge"]?.made?.[mark], characterOf(actor)];
  return made ? fitted(actor, reversed(made)) : asChanges(character, resolver.healed(rules(), character, harm));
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
