// The GM's actions that take more than one event to record.

import type { Character } from "../../engine";
import { standingOf } from "../model/changes";
import { rolledInitiative } from "../model/dice";
import type { Add, FightEvent } from "../model/events";
import { bodyOf, isAble, joining, writtenOf } from "../model/fighters";
import { fold } from "../model/fold";
import { nextEvents, starts } from "../model/moments";
import { type Fighter, present } from "../model/state";
import { subjectOf, suppliesOf, withValues } from "../model/supplies";
import { whoseTurn } from "../model/turns";
import { isSame, woundsOf } from "../model/wounds";
import { type Encounter, own, page, type Sheet } from "../page";
import { faultText } from "../words";
import { act, begin, session } from "./session";

const isOnePerson = ({ id, role }: Sheet) => role === "pc" || Boolean(own(page.stories, id));

/** A second copy of one person starts as the first stands, and goes their own way. */
function entering(sheet: Sheet): Add {
  const added = joining(sheet);
  const spent = suppliesOf(sheet).map(({ path, value }) => [
    path,
    standingOf(subjectOf(sheet.id, path), session.changes)?.value ?? value,
  ]);
  return {
    ...added,
    sheet: withValues({ ...sheet, ...standingOf(sheet.id, session.changes) }, Object.fromEntries(spent)),
  };
}

/** One person who had left comes back as they were. */
export function arrivals(sheet: Sheet, hidden = false): FightEvent[] {
  const left = session.fight.fighters.find(({ known, gone }) => gone && known === sheet && isOnePerson(sheet));
  if (!left) return Array.from({ length: sheet.count }, () => ({ ...entering(sheet), hidden }));
  return [
    { type: "hide", key: left.key, hidden },
    { type: "return", key: left.key },
  ];
}

/** Player characters and allies who are there already are not doubled. Other foes always join. */
export function loadEncounter({ fighters }: Encounter, hidesFoes = false): void {
  const unclaimed = new Set([...present(session.fight), ...session.fight.fighters]);
  const events = fighters.flatMap(({ id, side, weapon, given }): FightEvent[] => {
    const sheet = page.characters.find((one) => one.id === id);
    if (!sheet) return [];
    const isAlly = (one: Fighter) => side === "players" && one.side === side && !one.gone;
    const there = [...unclaimed].find((one) => one.known === sheet && (isOnePerson(sheet) || isAlly(one)));
    const added = { ...entering(sheet), side, hidden: hidesFoes && side !== "players" };
    const { key } = there ?? added;
    const changes: FightEvent[] = there ? [{ type: "side", key, side }] : [added];
    if (there) unclaimed.delete(there);
    if (there?.gone) changes.push({ type: "return", key });
    if (weapon) changes.push({ type: "wield", key, weapon, ...(given && { given }) });
    return changes;
  });
  act(...events);
}

const logNow = () => [...session.events, ...session.fight.unlogged];

export function next(): void {
  if (present(session.fight).length) act(...nextEvents(logNow(), session.fight));
}

export const runStarts = () => act(...starts(logNow()));

/** Where they were the last to act, play goes on to the next phase or round. */
export function remove({ key }: Fighter): void {
  const removal: FightEvent = { type: "remove", key };
  const after = fold([...logNow(), removal]);
  const endsTurn = whoseTurn(session.fight)?.key === key && !whoseTurn(after) && present(after).some(isAble);
  act(removal, ...(endsTurn ? nextEvents([...logNow(), removal], after) : []));
}

/** Those who have none or, once all have, all again. What the GM typed always stays. */
export function dueInitiative(): Fighter[] {
  const able = present(session.fight).filter(isAble);
  const lacking = able.filter(({ initiative }) => initiative === null);
  return lacking.length ? lacking : able.filter(({ isInitiativeTyped }) => !isInitiativeTyped);
}

/** Gives the fault, where the rules fail. */
export function rollInitiative(): string {
  const due = dueInitiative();
  const dealt = present(session.fight).flatMap((one) => (due.includes(one) ? [] : [one.initiative]));
  const rolled = (fighter: Fighter): FightEvent => {
    const value = rolledInitiative(bodyOf(fighter), dealt);
    dealt.push(value);
    return { type: "initiative", key: fighter.key, value, typed: false };
  };
  try {
    const events = due.map(rolled);
    act(...events, ...starts([...logNow(), ...events]));
    return "";
  } catch (error) {
    return faultText(error);
  }
}

/** False where that changes nothing. */
export function setWounds({ key, sheet }: Fighter, body: Character): boolean {
  const [from, to] = [woundsOf(sheet), woundsOf(body)];
  if (!isSame(from, to)) act({ type: "wounds", key, from, to });
  return !isSame(from, to);
}

/** Those who are kept bring their wounds, names and weapons, and the conditions that are not counted in rounds. */
export function newFight(kept: Fighter[]): void {
  const events = kept.flatMap(
    ({ key, added, known, sheet, side, name, isRenamed, weapon, hidden, conditions }): FightEvent[] => [
      { ...added, side, sheet, hidden, written: known ? writtenOf(known) : added.written },
      { type: "wield", key, weapon },
      ...(isRenamed ? [{ type: "name" as const, key, name }] : []),
      ...conditions.flatMap(({ key: own, id, note, rounds, minutes }): FightEvent[] =>
        rounds === null ? [{ type: "condition", key, condition: { key: own, id, note, rounds, minutes } }] : [],
      ),
    ],
  );
  begin(events);
}
