// The rules that run by themselves, at the start and the end of a turn and of a round.
import { rules } from "../page";
import { faultText } from "../words";
import { planOf, resultOf } from "./attacks";
import { settle } from "./dice";
import type { FightEvent } from "./events";
import { bodyOf, conditionOf } from "./fighters";
import { changesAnything, fold } from "./fold";
import { type Fight, type Fighter, present } from "./state";
import { inOrder, nextTurn, tiedWith, whoseTurn } from "./turns";

type Due = [moment: string, fighter: Fighter];

const momentKey = ({ round }: Fight, [moment, { key }]: Due) => `${round}/${moment}/${key}`;

function due(fight: Fight, moment: string, fighters: Fighter[]): Due[] {
  const living = rules.program.blocks[moment] ? fighters.filter((one) => conditionOf(bodyOf(one)) !== "dead") : [];
  return living.map((one): Due => [moment, one]).filter((one) => !fight.moments.has(momentKey(fight, one)));
}

/** Those who are passed over have a turn too, in which they may recover. */
function begun(fight: Fight): Fighter[] {
  const up = whoseTurn(fight);
  return inOrder(fight).filter(
    (one) => one === up || fight.done.includes(one.key) || (up && tiedWith(fight, up).includes(one)),
  );
}

export const dueStarts = (fight: Fight): Due[] => [
  ...due(fight, "start of round", present(fight)),
  ...due(fight, "start of turn", begun(fight)),
];

/** With no die, it is applied at once. With some, they are thrown, and the result waits for the GM. */
function eventsOf(fight: Fight, one: Due): FightEvent[] {
  const [action, { key }] = one;
  const plan = planOf(fight, { action, attacker: key, weapon: "", targets: [key], options: {}, dice: {} });
  const done: FightEvent = { type: "moments", done: [momentKey(fight, one)] };
  if (!plan?.attack) return [done, { type: "note", title: plan?.refusal ?? "" }];
  const settled = settle(plan.attack.more, {}, () => true);
  const result = resultOf(fight, plan, plan.attack, settled);
  if (!result.lines.length && !changesAnything(result)) return [done];
  return [
    done,
    { type: "result", result },
    ...(settled.rolls.length ? [] : [{ type: "apply" as const, id: result.id }]),
  ];
}

/** Runs each of these in turn, on the fight as the ones before have left it. Gives the new events. */
function played(log: FightEvent[], stages: ((fight: Fight) => Due[] | FightEvent)[]): FightEvent[] {
  const events: FightEvent[] = [];
  let fight = fold(log);
  const add = (more: FightEvent[]) => {
    events.push(...more);
    if (more.some(({ type }) => type !== "moments")) fight = fold([...log, ...events]);
  };
  for (const stage of stages) {
    const next = stage(fight);
    if (!Array.isArray(next)) add([next]);
    else for (const one of next) add(safely(fight, one));
  }
  return events;
}

function safely(fight: Fight, one: Due): FightEvent[] {
  try {
    return eventsOf(fight, one);
  } catch (error) {
    return [
      { type: "moments", done: [momentKey(fight, one)] },
      { type: "note", title: faultText(error) },
    ];
  }
}

export const starts = (log: FightEvent[]) => played(log, [dueStarts]);

/** The end of this turn, and of the round if it was the last, then the start of the next. */
export function nextEvents(log: FightEvent[], now: Fight): FightEvent[] {
  if (!Object.keys(rules.program.blocks).some((block) => / of (turn|round)$/.test(block))) return [nextTurn(now)];
  const endsRound = (fight: Fight) => Object(nextTurn(fight)).round > fight.round;
  const had = (fight: Fight) => (endsRound(fight) ? present(fight) : begun(fight));
  return played(log, [
    dueStarts,
    (fight) => due(fight, "start of turn", had(fight)),
    (fight) =>
      due(
        fight,
        "end of turn",
        had(fight).filter((one) => endsRound(fight) || one === whoseTurn(fight) || fight.done.includes(one.key)),
      ),
    (fight) => (endsRound(fight) ? due(fight, "end of round", present(fight)) : []),
    nextTurn,
    dueStarts,
  ]);
}
