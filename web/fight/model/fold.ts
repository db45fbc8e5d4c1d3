// Replays a log. It rolls no dice and changes nothing outside the fight that it returns.

import type { Fields } from "../../engine";
import { attempt, type Change, engine, page, rules } from "../page";
import { outcomeName, say } from "../words";
import { standingOf } from "./changes";
import type { Add, Blow, Condition, Effect, FightEvent, Result, Setup } from "./events";
import { bearersOf, bodyOf, isAble, knownAs, writtenOf } from "./fighters";
import { type Fight, type Fighter, fighterAt, present, type Rolled, type Running } from "./state";
import { labelAt, shiftedAt, subjectOf, suppliesOf, valueText, withValues } from "./supplies";
import { lasts, whoseTurn } from "./turns";
import { harmed, haveSameWounds, healthOf, isSame, shifted, woundsOf } from "./wounds";

type Of<Type> = Extract<FightEvent, { type: Type }>;

/** With those who keep their wounds as they stand after all changes, `here` being this browser's. */
export function inStep(fight: Fight, here: Change[]): Fight {
  for (const [id, fighter] of bearersOf(fight)) {
    const wounds = standingOf(id, here);
    const differing = suppliesOf(fighter.sheet).flatMap(({ path, value }) => {
      const now = standingOf(subjectOf(id, path), here);
      return now && !isSame(now.value, value) ? [[path, now.value] as const] : [];
    });
    if (!wounds || (haveSameWounds(wounds, fighter.sheet) && !differing.length)) continue;
    const supplies = Object.fromEntries(differing);
    fight.unlogged.push({ type: "stands", key: fighter.key, wounds, ...(differing.length && { supplies }) });
    fighter.sheet = withValues({ ...fighter.sheet, ...wounds }, supplies);
  }
  return fight;
}

/** `leftOut` is a result to pass over, so that it can be worked out again. */
export function fold(events: FightEvent[], leftOut = ""): Fight {
  const fight: Fight = {
    fighters: [],
    round: 1,
    phase: 1,
    done: [],
    acting: null,
    moment: null,
    moments: new Set(),
    results: [],
    journal: [],
    unlogged: [],
  };
  const dropped = new Set([leftOut, ...events.flatMap((event) => (event.type === "discard" ? [event.id] : []))]);
  for (const event of events) {
    if (event.type === "add") add(fight, event);
    else if (event.type === "turn") turn(fight, event);
    else if (event.type === "minutes") passMinutes(fight, event.count);
    else if (event.type === "note") note(fight, event.title);
    else if (event.type === "moments") for (const key of event.done) fight.moments.add(key);
    else if (event.type === "apply") apply(fight, event.id);
    else if (event.type === "result" && !dropped.has(event.result.id)) record(fight, event.result);
    else if ("key" in event) change(fight, event);
  }
  for (const fighter of fight.fighters) {
    if (!fighter.known || isUpToDate(fighter)) continue;
    const wounds = writtenOf(fighter.known);
    const event: Of<"written"> = {
      type: "written",
      key: fighter.key,
      wounds,
      ...(page.workbench && { isWhole: true }),
    };
    fight.unlogged.push(event);
    takeWritten(fighter, event);
  }
  return fight;
}

const isUpToDate = ({ known, written }: Fighter) => known !== undefined && haveSameWounds(written, writtenOf(known));

/**
 * A change to the wounds in the GM's files is added to the fight's, unless it is a copy of them. In the workbench the
 * GM has the fight's wounds in sight, so what they write there is the whole.
 */
function takeWritten(fighter: Fighter, { wounds: written, isWhole }: Of<"written">): void {
  const { sheet } = fighter;
  if (isWhole) fighter.sheet = { ...sheet, ...woundsOf(written) };
  else if (!fighter.had.some((wounds) => haveSameWounds(wounds, written))) {
    fighter.sheet = { ...sheet, ...shifted(sheet, fighter.written, written) };
  }
  fighter.written = written;
  fighter.had = [woundsOf(fighter.sheet)];
}

function note(fight: Fight, text: string, lines: string[] = []): void {
  fight.journal.push({ round: fight.round, text, lines });
}

function add(fight: Fight, added: Add): void {
  if (fighterAt(fight, added.key)) return;
  const known = knownAs(added);
  const wounds = woundsOf(added.sheet);
  const empty = Object.fromEntries(rules.carriedKinds.map((kind) => [kind, []]));
  const sheet = withValues({ ...empty, ...(known ?? added.sheet), ...wounds }, keptSupplies(added));
  const fighter: Fighter = {
    key: added.key,
    added,
    known,
    sheet,
    written: added.written ?? {},
    had: [wounds],
    copy: 0,
    name: sheet.name,
    isRenamed: false,
    side: added.side,
    hidden: added.hidden ?? false,
    gone: false,
    weapon: "",
    initiative: null,
    isInitiativeTyped: false,
    round: {},
    conditions: [],
    lastTarget: "",
  };
  fight.fighters.push(fighter);
  numberCopies(fight, fighter);
  note(fight, say("live.added", fighter));
}

/** One that the game has gained since the fighter joined is as the campaign has it. */
function keptSupplies({ sheet }: Add): Fields {
  const held = suppliesOf(sheet).filter(({ field, item }) => field.id in (item ?? sheet));
  return Object.fromEntries(held.map(({ path, value }) => [path, value]));
}

/** The numbers that players see tell nothing of a hidden copy, and do not change once the fight has begun. */
function numberCopies(fight: Fight, { sheet }: Fighter): void {
  // A player character added twice by mistake is the one who stayed.
  const copies = (sheet.role === "pc" ? present(fight) : fight.fighters).filter((one) => one.sheet.name === sheet.name);
  const hasBegun = fight.round > 1 || fight.done.length > 0 || fight.results.length > 0;
  const highest = () => Math.max(0, ...copies.map(({ copy }) => copy));
  for (const one of copies) if (!hasBegun || (one.hidden && one.copy === highest())) one.copy = 0;
  for (const one of copies) if (!one.hidden) one.copy ||= highest() + 1;
  const [seen, unseen] = [copies.filter(({ copy }) => copy), copies.filter(({ copy }) => !copy)];
  for (const one of copies.filter(({ isRenamed }) => !isRenamed)) {
    const number = one.copy || Math.max(highest(), seen.length) + unseen.indexOf(one) + 1;
    one.name = (one.copy ? seen : copies).length > 1 ? `${sheet.name} ${number}` : sheet.name;
  }
}

function change(fight: Fight, event: Extract<FightEvent, { key: string }>): void {
  const fighter = fighterAt(fight, event.key);
  if (!fighter) return;
  const { sheet, name } = fighter;
  switch (event.type) {
    case "remove":
    case "return":
      fighter.gone = event.type === "remove";
      note(fight, say(fighter.gone ? "live.removed" : "live.added", { name }));
      numberCopies(fight, fighter);
      break;
    case "name":
      Object.assign(fighter, { name: event.name, isRenamed: true });
      break;
    case "side":
      fighter.side = event.side;
      break;
    case "hide":
      fighter.hidden = event.hidden;
      numberCopies(fight, fighter);
      break;
    case "score": {
      const score = { [event.id]: event.value };
      fighter.sheet = {
        ...sheet,
        ...(event.group ? { [event.group]: { ...Object(sheet[event.group]), ...score } } : score),
      };
      break;
    }
    case "wield":
      fighter.weapon = event.weapon;
      if (event.given) {
        const replaced = sheet.weapons.findIndex(({ entry }) => entry.id === event.weapon);
        const others = sheet.weapons.filter((_, at) => at !== replaced);
        fighter.sheet = { ...sheet, weapons: [event.given, ...others] };
      }
      break;
    case "wear":
      fighter.sheet = { ...sheet, armour: event.armour ?? (fighter.known ?? fighter.added.sheet).armour };
      break;
    case "initiative":
      // Once a round is under way, a newcomer waits for the end of the turn.
      if (fight.done.length) fight.acting = whoseTurn(fight)?.key ?? null;
      Object.assign(fighter, { initiative: event.value, isInitiativeTyped: event.typed });
      break;
    case "declare":
      fighter.round = { ...fighter.round, ...event.values };
      break;
    case "wounds":
      fighter.sheet = { ...sheet, ...shifted(sheet, event.from, event.to) };
      fighter.had.push(woundsOf(fighter.sheet));
      note(fight, say("live.health-change", { name, from: healthOf(sheet).value, to: healthOf(fighter.sheet).value }));
      break;
    case "written":
      // A tab left open on an earlier build goes no further than its own files.
      if (!isUpToDate(fighter)) takeWritten(fighter, event);
      break;
    case "stands":
      fighter.sheet = withValues({ ...sheet, ...woundsOf(event.wounds) }, event.supplies ?? {});
      break;
    case "supply":
      affect(fight, event);
      break;
    case "condition":
      afflict(fight, fighter, event.condition);
      break;
    case "cure":
      keepConditions(fight, fighter, ({ key }) => key !== event.condition);
      break;
    case "check":
      note(fight, event.title, event.lines);
  }
}

export function effectText({ name, sheet }: Fighter, { path, from, to }: Effect): string {
  return say("ui.changed", {
    name,
    field: labelAt(sheet, path),
    before: valueText(path, from),
    after: valueText(path, to),
  });
}

function affect(fight: Fight, effect: Effect): void {
  const fighter = fighterAt(fight, effect.key);
  if (!fighter) return;
  note(fight, effectText(fighter, effect));
  fighter.sheet = shiftedAt(fighter.sheet, effect.path, effect.from, effect.to);
  fighter.had.push(woundsOf(fighter.sheet));
}

export function conditionName({ id, note }: Condition): string {
  return [id && say(`statuses.${id}`), note].filter(Boolean).join(" · ");
}

function afflict(fight: Fight, fighter: Fighter, condition: Condition): void {
  const lastRound = condition.rounds === null ? null : fight.round + condition.rounds;
  const up = whoseTurn(fight)?.key ?? "";
  // One who is struck as their own turn begins loses that turn, and so not the one on which it ends.
  const during = up === fighter.key && fight.acting !== up ? (fight.done.at(-1) ?? null) : up;
  fighter.conditions = [...fighter.conditions, { ...condition, lastRound, during }];
  note(fight, say("live.afflicted", { name: fighter.name, condition: conditionName(condition) }));
}

function keepConditions(fight: Fight, fighter: Fighter, stays: (one: Running) => boolean): void {
  for (const ended of fighter.conditions.filter((one) => !stays(one))) {
    note(fight, say("live.ended", { name: fighter.name, condition: conditionName(ended) }));
  }
  fighter.conditions = fighter.conditions.filter(stays);
}

function passMinutes(fight: Fight, count: number): void {
  note(fight, say("live.minutes-passed", { count }));
  for (const fighter of fight.fighters) {
    fighter.conditions = fighter.conditions.map((one) =>
      one.minutes ? { ...one, minutes: one.minutes - count } : one,
    );
    keepConditions(fight, fighter, ({ minutes }) => minutes === null || minutes > 0);
  }
}

function turn(fight: Fight, event: Of<"turn">): void {
  const { round, phase, done } = event;
  const isNewRound = round !== fight.round;
  const owed =
    isNewRound || phase !== fight.phase ? [] : (fight.moment?.owed ?? []).filter((key) => !done.includes(key));
  const moment = fight.moment && owed.length ? { ...fight.moment, owed } : null;
  Object.assign(fight, { round, phase, done, moment, acting: null });
  for (const fighter of fight.fighters) {
    if (isNewRound) fighter.round = {};
    keepConditions(fight, fighter, (condition) => lasts(condition, event));
  }
}

export const hurts = ({ harm }: Blow) => Object.values(harm).some(Boolean);
export const isHarmful = ({ blows }: Result) => blows.some(hurts);
export const changesAnything = (result: Result) =>
  isHarmful(result) || Boolean(result.effects?.length || result.statuses?.length);
export const isMoment = ({ action = "attack" }: Setup) => !engine.actionOf(rules, action);

/** What an attack takes of the round: a turn, an answer, the targets' defences. */
function spend(fight: Fight, result: Result): void {
  const { attacker: key, weapon, targets } = result.setup;
  fight.acting = whoseTurn(fight)?.key ?? null;
  if (fight.moment?.owed.includes(key)) {
    // The answer is that fighter's action for this phase.
    fight.done = [...fight.done, key];
    fight.moment.owed = fight.moment.owed.filter((other) => other !== key);
  } else if (result.together.length) {
    // Resolved ahead of the one who is up, and at the same moment: the turn is theirs, and the other answers.
    if (result.together.includes(fight.acting ?? "")) fight.acting = key;
    const owed = fight.moment?.owed ?? [];
    const before = new Map(fight.fighters.map(({ key, sheet, conditions }) => [key, { sheet, conditions }]));
    const answering = fight.fighters.filter((one) => result.together.includes(one.key) && isAble(one));
    fight.moment = {
      before: fight.moment && owed.length ? fight.moment.before : before,
      owed: [...new Set([...owed, ...answering.map((one) => one.key)])],
    };
  }
  if (!result.setup.action) Object.assign(fighterAt(fight, key) ?? {}, { weapon, lastTarget: targets[0] });
  for (const blow of result.blows) {
    const target = fighterAt(fight, blow.key);
    if (!target) continue;
    for (const [id, value] of Object.entries(blow.used)) {
      const before = (bodyOf(target).round as Fields)[id];
      target.round = { ...target.round, [id]: typeof value === "number" ? Number(before) + value : value };
    }
  }
}

function record(fight: Fight, result: Result): void {
  const { round = fight.round } = result;
  if (round === fight.round && !isMoment(result.setup)) spend(fight, result);
  fight.results.push({ ...result, round, waits: changesAnything(result), changes: [] });
  note(
    fight,
    [
      result.title,
      ...result.blows.flatMap(({ outcome }) => (outcome && outcome !== "done" ? [outcomeName(outcome)] : [])),
    ].join(" · "),
    result.lines,
  );
}

function apply(fight: Fight, id: string): void {
  const result: Rolled | undefined = fight.results.find((one) => one.id === id);
  if (!result?.waits) return;
  result.waits = false;
  for (const effect of result.effects ?? []) affect(fight, effect);
  for (const { key, isGiven, ...status } of result.statuses ?? []) {
    const fighter = fighterAt(fight, key);
    if (!fighter) continue;
    // A status that is given again starts anew.
    if (isGiven) fighter.conditions = fighter.conditions.filter((one) => one.id !== status.id);
    if (isGiven) afflict(fight, fighter, { ...status, key: `${id}/${status.id}`, note: "" });
    else keepConditions(fight, fighter, (one) => one.id !== status.id);
  }
  for (const { key, harm } of result.blows) {
    const target = fighterAt(fight, key);
    if (!target) continue;
    const before = healthOf(target.sheet);
    target.sheet = harmed(target.sheet, harm);
    target.had.push(woundsOf(target.sheet));
    const after = healthOf(target.sheet);
    result.changes.push({ key, before, after });
    if (after.value !== before.value) {
      note(fight, say("live.health-change", { name: target.name, from: before.value, to: after.value }));
    }
    for (const status of attempt(() => engine.statusesOf(rules, harm), [])) {
      afflict(fight, target, { ...status, key: `${id}/${status.id}`, note: "" });
    }
  }
}
