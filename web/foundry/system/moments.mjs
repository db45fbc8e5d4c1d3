// @ts-check
// The rules that run by themselves as an encounter goes on, and the statuses that last so many rounds.
import { attackTargets } from "./attack.mjs";
import { ACTOR_TYPE } from "./characters.mjs";
import { reporting } from "./faults.mjs";
import { isActiveGM } from "./queries.mjs";
import { rules } from "./rules.mjs";
import { tokenStatus } from "./statuses.mjs";

/** @typedef {{round: number | null, turn: number | null, combatantId: string | null}} Turn */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * @param {string} moment
 * @param {any[]} combatants
 */
async function run(moment, combatants) {
  for (const { actor } of rules().program.blocks[moment] ? combatants : []) {
    if (actor?.type === ACTOR_TYPE && !actor.statuses.has("dead")) await reporting(attackTargets)(actor, "", moment);
  }
}

/**
 * @param {any[]} combatants
 * @param {number} round The one that has ended. With none, the encounter has.
 */
export async function endStatuses(combatants, round = Number.POSITIVE_INFINITY) {
  for (const { actor } of isActiveGM() ? combatants : []) {
    for (const [id, last] of Object.entries(actor?.flags.vttbridge?.until ?? {})) {
      if (last === null || last > round) continue;
      await actor.update({ [`flags.vttbridge.until.${id}`]: null });
      await actor.toggleStatusEffect(tokenStatus(id), { active: false });
    }
  }
}

/**
 * Going back runs nothing, and nor does coming again to a turn that has been played.
 * @param {any} combat
 * @param {Turn} prior
 * @param {Turn} current
 */
async function follow(combat, prior, current) {
  const [round, all] = [Number(current.round), combat.combatants.contents];
  /** @type {{round: number, ids: (string | null)[]}} */
  const played = combat.flags.vttbridge?.played ?? { round: 0, ids: [] };
  const isNewRound = round > played.round;
  if (round < played.round || (!isNewRound && played.ids.includes(current.combatantId))) return;
  const ids = [...(isNewRound ? [] : played.ids), current.combatantId];
  await combat.update({ "flags.vttbridge.played": { round, ids } });
  const of = (/** @type {Turn} */ turn) => all.filter((/** @type {any} */ one) => one.id === turn.combatantId);
  if (played.round) await run("end of turn", of(prior));
  if (played.round && isNewRound) {
    await run("end of round", all);
    await endStatuses(all, round - 1);
  }
  if (isNewRound) await run("start of round", all);
  await run("start of turn", of(current));
}

/** @type {(combat: any, prior: Turn, current: Turn) => void} */
export const followTurn = (combat, prior, current) => {
  if (isActiveGM() && current.round) queue = queue.then(() => follow(combat, prior, current)).catch(console.error);
};
