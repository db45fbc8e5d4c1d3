// The attack that the GM is setting up. It belongs to this tab and to this turn, and only its result is logged.
import type { Attack, Fields, Roll } from "../../engine";
import { diceLabel, type Plan, planOf, resultOf, usualTarget } from "../model/attacks";
import { isPool, settle } from "../model/dice";
import type { FightEvent, Result, Setup } from "../model/events";
import { armFor, isAble } from "../model/fighters";
import { fold, inStep, isMoment } from "../model/fold";
import { type Fight, fighterAt, present, type Rolled } from "../model/state";
import { whoseTurn } from "../model/turns";
import { isSame } from "../model/wounds";
import { attempt } from "../page";
import { faultText, say } from "../words";
import { act, redo, session, undo } from "./session";
import { HOME } from "./shelf";

interface Draft extends Partial<Setup> {
  /** The turn that it was begun in. */
  turn: string;
  /** The result that these dice gave, which a change of options works out again. */
  result?: string;
  /** The rolls that earlier dice have called for. */
  later?: Roll[];
  /** Whether the GM has typed any of its dice, and so will type those that a choice calls for. */
  isByHand?: boolean;
  problem?: { roll: string; text: string };
}

// The tab keeps it through a reload, which a phone may do unasked.
const KEY = `vttbridge:draft:${HOME}`;
let draft: Draft = { turn: "", ...attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? ""), {}) };
let listener = () => {};

export function watchDraft(onChange: () => void): void {
  listener = onChange;
}

function turnNow(): string {
  const { round, phase } = session.fight;
  return [session.id, round, phase, whoseTurn(session.fight)?.key].join();
}

function hold(next: Omit<Draft, "turn">): void {
  draft = { ...next, turn: turnNow() };
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify(draft)), undefined);
}

export function areHere(fight: Fight, { attacker, targets = [] }: Partial<Setup>): boolean {
  return [attacker ?? [], targets].flat().every((key) => fighterAt(fight, key)?.gone === false);
}

function put(next: Omit<Draft, "turn">): void {
  hold(next);
  listener();
}

export interface Desk {
  /** Without the result in hand, whose defences are then not yet used up. */
  fight: Fight;
  plan: Plan | null;
  result: Rolled | undefined;
  later: Roll[];
  problem: Draft["problem"];
}

/** The draft, with the usual choice wherever the GM has made none. */
export function desk(): Desk {
  const inHand = () => session.fight.results.find(({ id, changes }) => id === draft.result && !changes.length);
  // Another tab may have applied or discarded its result.
  if (draft.turn !== turnNow() || (draft.result && !inHand()) || !areHere(session.fight, draft)) hold({});
  const result = inHand();
  const fight = result ? inStep(fold(session.events, result.id), session.changes) : session.fight;
  const here = present(fight);
  const attacker =
    here.find(({ key }) => key === draft.attacker) ?? whoseTurn(session.fight) ?? here.find(isAble) ?? here[0];
  const base = { fight, result, later: draft.later ?? [], problem: draft.problem };
  if (!attacker) return { ...base, plan: null };
  const chosen = draft.targets ?? [];
  const usual = usualTarget(fight, attacker, draft.action);
  const targets = chosen.length ? chosen : usual ? [usual.key] : [];
  const answered = fight.results.findLast(({ setup }) => setup.attacker === targets[0]);
  const isAnswer = fight.moment?.owed.includes(attacker.key) && answered?.setup.targets[0] === attacker.key;
  const setup = {
    ...(draft.action && { action: draft.action }),
    attacker: attacker.key,
    weapon: armFor(attacker, draft.action, draft.weapon)?.key ?? "",
    targets,
    options: draft.options ?? (isAnswer && !draft.action ? answered.shared : {}),
    dice: draft.dice ?? {},
  };
  return { ...base, plan: planOf(fight, setup) };
}

export function beginAttack(attacker?: string, target?: string): void {
  put({ attacker, targets: target ? [target] : [] });
}

/** Options that were set before any roll stay. Dice never do. */
export function chooseTargets(targets: string[]): void {
  put({
    action: draft.action,
    attacker: draft.attacker,
    weapon: draft.weapon,
    targets,
    options: draft.result ? undefined : draft.options,
  });
}

export function chooseWeapon({ attacker, setup }: Plan, weapon: string): void {
  const { action } = setup;
  if (!action) act({ type: "wield", key: attacker.key, weapon });
  put({ ...(action && { action, weapon }), attacker: attacker.key, targets: setup.targets.slice(0, 1) });
}

export function chooseAction({ attacker }: Plan, action: string): void {
  put({ action: action === "attack" ? undefined : action, attacker: attacker.key });
}

/** The dice that came after an earlier answer are thrown anew. */
export function answer(id: string, position: number): void {
  const rolls = draft.later ?? [];
  const after = rolls.slice(rolls.findIndex((one) => one.id === id) + 1).map((one) => one.id);
  const kept = Object.entries(draft.dice ?? {}).filter(([roll]) => !after.includes(roll));
  put({
    ...draft,
    dice: { ...Object.fromEntries(kept), [id]: String(position) },
    later: rolls.filter((one) => !after.includes(one.id)),
    problem: undefined,
  });
  resolve(({ form }) => form !== "choice" && !draft.isByHand);
}

export function chooseOptions(options: Fields): void {
  put({ ...draft, options, problem: undefined });
  rework();
}

/** Works the result in hand out again from the same dice, after a change to what it depends on. */
export function rework(): void {
  if (desk().result) resolve(() => false);
}

/** Typing over a die of the result in hand amends that result, and its other dice stay. */
export function typeDice(id: string, text: string): void {
  put({ ...draft, dice: { ...draft.dice, [id]: text }, isByHand: true, problem: undefined });
}

export function wrongDice(roll: Roll, label: string): string {
  const hasTotal = roll.count > 1 && !isPool(roll);
  if (roll.form === "fudge") return say("live.bad-fudge", { ...roll, field: label });
  return say(hasTotal ? "live.bad-dice-or-total" : "live.bad-dice", { ...roll, field: label });
}

/** Uses what is typed and throws the rest. Where typed dice call for a roll not yet shown, it is asked for first. */
export function roll(): void {
  const { plan, later } = desk();
  const isTyped = Object.values(draft.dice ?? {}).some((text) => text.trim());
  const shown = [...(plan?.attack?.rolls ?? []), ...later];
  resolve(({ id, form }) => form !== "choice" && (!isTyped || shown.some((one) => one.id === id)));
}

export function rollAgain(): void {
  put({ ...draft, dice: {}, later: [], isByHand: false });
  roll();
}

function resolve(mayThrow: (roll: Roll) => boolean): void {
  const { plan } = desk();
  if (!plan?.attack) return;
  try {
    resolveWith(plan, plan.attack, mayThrow);
  } catch (error) {
    put({ ...draft, problem: { roll: "", text: faultText(error) } });
  }
}

function resolveWith(plan: Plan, attack: Attack, mayThrow: (roll: Roll) => boolean): void {
  const { fight, result: old } = desk();
  const settled = settle(attack.more, plan.setup.dice, mayThrow);
  const { wrong, open, faces, otherFaces } = settled;
  const next = { ...draft, ...plan.setup, dice: settled.texts, later: settled.rolls };
  const names = plan.targets.map(({ name }) => name);
  const stop = (roll: string, text: string) => put({ ...next, problem: { roll, text } });
  const outcomeOf = (some: typeof faces) => (attack.more(some).length ? null : { ...attack.resolve(some), steps: [] });
  if (wrong)
    stop(wrong.id, wrongDice(wrong, diceLabel(settled.rolls.find(({ id }) => id === wrong.id) ?? wrong, names)));
  else if (open) stop(open.id, "");
  else if (otherFaces && !isSame(outcomeOf(faces), outcomeOf(otherFaces))) stop("", say("live.faces-matter"));
  else {
    const result = { ...resultOf(fight, plan, attack, settled), round: old?.round };
    const isUnchanged = old && isSame([old.setup, old.lines], [result.setup, result.lines]);
    const replaced: FightEvent[] = old ? [{ type: "discard", id: old.id }] : [];
    if (!isUnchanged) act(...replaced, { type: "result", result });
    put({ ...next, result: isUnchanged ? old.id : result.id, problem: undefined });
  }
}

/** Puts a result's attack back on the desk, dice and all. */
export function takeUp({ id, setup }: Result): void {
  const stands = session.fight.results.some((one) => one.id === id);
  put({ ...setup, result: stands ? id : undefined });
  const attack = desk().plan?.attack;
  if (attack) put({ ...draft, later: settle(attack.more, setup.dice, () => false).rolls });
}

/** After another action than the attack, the desk goes back to the usual one. */
export function again({ setup }: Result): void {
  beginAttack(isMoment(setup) ? undefined : setup.attacker, setup.action ? undefined : setup.targets[0]);
}

export function close(type: "apply" | "discard", results: Result[]): void {
  const inHand = results.find(({ id }) => id === draft.result);
  act(...results.map(({ id }) => ({ type, id })));
  if (inHand) again(inHand);
}

/** Undoing a blow or a roll brings its dice back. */
export function undoKeepingDice(): void {
  const [first] = undo();
  const id = first?.type === "apply" || first?.type === "discard" ? first.id : "";
  const result = first?.type === "result" ? first.result : session.fight.results.find((one) => one.id === id);
  if (result && areHere(session.fight, result.setup)) takeUp(result);
}

/** A roll that comes back is the one in hand, or its dice would stay in the fields and strike a second time. */
export function redoKeepingDice(): void {
  const last = redo().at(-1);
  if (last?.type === "result") takeUp(last.result);
}
