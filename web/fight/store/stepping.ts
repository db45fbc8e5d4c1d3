// The changes that a step makes to those who keep their wounds.
import type { Fields } from "../../engine";
import { lastTime, standingOf } from "../model/changes";
import type { FightEvent, Step } from "../model/events";
import { bearersOf } from "../model/fighters";
import { fold } from "../model/fold";
import { eventsOf } from "../model/log";
import { type Fight, fighterAt } from "../model/state";
import { subjectOf, suppliesByPath, suppliesOf } from "../model/supplies";
import { haveSameWounds, isSame, woundsOf } from "../model/wounds";
import { type Change, own, page } from "../page";

function head(step: string, character: string, name: string, here: Change[]) {
  const at = Math.max(Date.now(), lastTime(character, here) + 1);
  return { id: `${step}/${character}`, character, name, source: "fight" as const, at };
}

export function changesBetween(
  step: string,
  before: Fight,
  after: Fight,
  events: FightEvent[],
  here: Change[],
): Change[] {
  const applied = after.results.filter(({ id }) => events.some((one) => one.type === "apply" && one.id === id));
  return [...bearersOf(before)].flatMap(([id, { key, sheet }]) => {
    const now = fighterAt(after, key)?.sheet ?? sheet;
    const [from, to] = [sheet, now].map(woundsOf);
    const note = applied
      .flatMap(({ title, blows, effects = [] }) =>
        [...blows, ...effects].some((one) => one.key === key) ? [title] : [],
      )
      .join(" · ");
    const made = (subject: string, from: Fields, to: Fields) => ({
      ...head(step, subject, sheet.name, here),
      from,
      to,
      ...(note && { note }),
    });
    const old = suppliesByPath(sheet);
    const spent = suppliesOf(now).filter(
      ({ path, value }) => own(page.stories, subjectOf(id, path)) && path in old && !isSame(old[path], value),
    );
    return [
      ...(haveSameWounds(from, to) ? [] : [made(id, from, to)]),
      ...spent.map(({ path, value }) => made(subjectOf(id, path), { value: old[path] }, { value })),
    ];
  });
}

export function toggles(step: string, changes: Change[], isBack: boolean, here: Change[]): Change[] {
  return changes.map(({ id, character, name }) => {
    const now = here.find((one) => one.id === id)?.character ?? character;
    return { ...head(step, now, name, here), of: id, isBack };
  });
}

/**
 * A log of format 1 has no changes. Where the campaign has not had its end, and nothing has happened to a character
 * since it was `played`, one more step gives them the wounds that it left.
 */
export function lateStep(log: Step[], played: number, here: Change[]): Step[] {
  const last = log.at(-1);
  if (!last || log.some(({ changes }) => changes)) return [];
  const id = `${last.id}+`;
  const changes = [...bearersOf(fold(eventsOf(log)))].flatMap(([character, { sheet }]): Change[] => {
    const [from = {}, to] = [standingOf(character, here), woundsOf(sheet)];
    const isKnown = own(page.stories, character)?.overruled.includes(last.id) || lastTime(character, here) > played;
    if (isKnown || haveSameWounds(from, to)) return [];
    return [{ ...head(id, character, sheet.name, here), at: played + 1, from, to }];
  });
  return changes.length ? [{ id, at: last.at + 1, events: [], changes }] : [];
}
