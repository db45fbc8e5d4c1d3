// The order of play: a round has a phase for each action, and a phase a turn for each fighter.
import { rules } from "../page";
import type { FightEvent } from "./events";
import { isAble } from "./fighters";
import { type Fight, type Fighter, present, type Running } from "./state";
import { woundsOf } from "./wounds";

const rankOf = ({ initiative }: Fighter) => initiative ?? Number.MIN_SAFE_INTEGER;
const actionsOf = ({ round }: Fighter) => Number(round[rules.roles.actions ?? ""] ?? 1);

const waits = ({ round }: Fighter) =>
  Number(rules.round_fields.some(({ id, last }) => last.includes(String(round[id]))));

export const inOrder = (fight: Fight) =>
  present(fight).sort((one, other) => waits(one) - waits(other) || rankOf(other) - rankOf(one));
export const phasesOf = (fight: Fight) => Math.max(fight.phase, ...present(fight).filter(isAble).map(actionsOf));

/** Those who are owed a blow come first, even if they have just fallen. */
function stillToAct(fight: Fight): Fighter[] {
  const waiting = inOrder(fight).filter(({ key }) => !fight.done.includes(key));
  const owed = waiting.filter(({ key }) => fight.moment?.owed.includes(key));
  return [...owed, ...waiting.filter((one) => !owed.includes(one) && isAble(one) && actionsOf(one) >= fight.phase)];
}

export function whoseTurn(fight: Fight): Fighter | undefined {
  return present(fight).find(({ key }) => key === fight.acting) ?? stillToAct(fight)[0];
}

export function tiedWith(fight: Fight, fighter: Fighter): Fighter[] {
  if (fighter.initiative === null) return [];
  return stillToAct(fight).filter(
    (one) => one.key !== fighter.key && one.initiative === fighter.initiative && waits(one) === waits(fighter),
  );
}

type Turn = Extract<FightEvent, { type: "turn" }>;

export function lasts({ lastRound, during }: Running, { round, phase, done }: Turn): boolean {
  return (
    lastRound === null ||
    round < lastRound ||
    (round === lastRound && phase === 1 && during !== null && !done.includes(during))
  );
}

/** The fight once this turn has come, as far as who acts goes. */
function at(fight: Fight, turn: Turn): Fight {
  const isSameMoment = turn.round === fight.round && turn.phase === fight.phase;
  const fighters = fight.fighters.map((one) => ({
    ...one,
    round: turn.round === fight.round ? one.round : {},
    conditions: one.conditions.filter((condition) => lasts(condition, turn)),
  }));
  return { ...fight, ...turn, fighters, acting: null, moment: isSameMoment ? fight.moment : null };
}

/** Those who are passed over have lost this turn, even if they recover before the round ends. Passing one may free the next. */
function passing(fight: Fight, turn: Turn): Turn {
  const then = at(fight, turn);
  const order = inOrder(then).filter(({ key }) => !turn.done.includes(key));
  const waiting = stillToAct(then).map(({ key }) => key);
  const first = order.find((one) => waiting.includes(one.key) || !isAble(one));
  return !first || waiting.includes(first.key) ? turn : passing(fight, { ...turn, done: [...turn.done, first.key] });
}

export function nextTurn(fight: Fight): FightEvent {
  const { round, phase } = fight;
  const upAt = (turn: Turn) => whoseTurn(at(fight, turn))?.key;
  const done = [...new Set([...fight.done, whoseTurn(fight)?.key ?? ""])];
  const later = passing(fight, { type: "turn", round, phase, done });
  if (upAt(later)) return later;
  if (phase < phasesOf(fight)) return { type: "turn", round, phase: phase + 1, done: [] };
  const fresh: Turn = { type: "turn", round: round + 1, phase: 1, done: [] };
  const passed = passing(fight, fresh);
  return upAt(passed) && upAt(passed) !== upAt(fresh) ? passed : fresh;
}

/** As the fighter stands for an attack by `attacker`, which may be part of a moment already begun. */
export function asSeenBy(fight: Fight, attacker: string, fighter: Fighter): Fighter {
  const before = fight.moment?.owed.includes(attacker) && fight.moment.before.get(fighter.key);
  return before
    ? { ...fighter, conditions: before.conditions, sheet: { ...fighter.sheet, ...woundsOf(before.sheet) } }
    : fighter;
}
