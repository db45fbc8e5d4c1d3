// The fight on screen. Every change goes through here, and is merged with what other tabs have stored.
import { changesIn } from "../model/changes";
import { type FightEvent, newId, type Step } from "../model/events";
import { fold, inStep } from "../model/fold";
import { eventsOf, historyOf, merged } from "../model/log";
import { filed } from "./folder";
import { noticeRewrites } from "./rewrites";
import { changesBeside, isOurs, type Kept, keep, keptHere, lastOpened, SHELF, shelved, storedCopy } from "./shelf";
import { changesBetween, lateStep, toggles } from "./stepping";

noticeRewrites();

// Until its first step a fight is not stored, and gives way to one that another tab has begun.
let kept = lastOpened() ?? keptHere(newId(), [], 0);
// Only another tab, or putting another fight on screen, changes these.
let beside = changesBeside(kept);
let listener = () => {};

const changesHere = () => [...beside, ...changesIn(kept.log, kept.brought)];

function replayed(isSaved: boolean) {
  const late = lateStep(kept.log, kept.changed ?? kept.opened, changesHere());
  if (late.length) kept = { ...kept, log: [...kept.log, ...late] };
  if (late.length && kept.opened) keep(kept);
  const { standing, undone } = historyOf(kept.log);
  const [events, changes] = [standing.flatMap((step) => step.events), changesHere()];
  const fight = inStep(fold(events), changes);
  // Undoing the step that began a fight goes back to the one before.
  const canGoBack = Boolean(kept.previous) && standing.every(({ id }) => id === kept.id);
  return {
    id: kept.id,
    log: kept.log,
    standing,
    undone,
    events,
    changes,
    fight,
    canGoBack,
    canGoOn: Boolean(kept.next),
    isSaved,
  };
}

export let session = replayed(true);

function publish(isSaved: boolean): void {
  session = replayed(isSaved);
  listener();
}

function catchUp(): void {
  if (!kept.opened) show(lastOpened() ?? kept);
  kept = { ...kept, log: merged([...(filed.get(kept.id)?.log ?? []), ...(storedCopy(kept)?.log ?? [])], kept.log) };
}

/** Where the browser refuses to store a fight, its changes last as long as the page. */
function show(next: Kept): void {
  const unstored = session.isSaved || next.id === kept.id ? [] : changesHere();
  kept = next;
  beside = [...(session.isSaved ? [] : beside), ...unstored, ...changesBeside(kept)];
}

function append(make: (id: string) => Omit<Step, "id" | "at">): void {
  const { log } = kept;
  if (session.isSaved || kept.opened) catchUp();
  if (kept.log.length !== log.length) session = replayed(session.isSaved);
  const [id, at, changed] = [newId(), (kept.log.at(-1)?.at ?? 0) + 1, Date.now()];
  kept = { ...kept, opened: kept.opened || changed, changed, log: [...kept.log, { id, at, ...make(id) }] };
  publish(keep(kept));
}

const isHarm = ({ type }: FightEvent) => type === "wounds" || type === "supply" || type === "apply";

export function act(...action: FightEvent[]): void {
  if (!action.length) return;
  kept = { ...kept, next: undefined };
  append((id) => {
    const { fight, changes } = session;
    const events = [...fight.unlogged, ...action];
    const after = action.some(isHarm) ? fold([...session.events, ...events]) : fight;
    return { events, changes: changesBetween(id, fight, after, action, changes) };
  });
}

const actionOf = (step?: Step) => step?.events.filter(({ type }) => type !== "written" && type !== "stands") ?? [];

function turnOver(step: Step, how: { undo: string } | { redo: string }): void {
  append((id) => {
    const { events, changes } = session;
    if (step.changes) return { events: [], ...how, changes: toggles(id, step.changes, "undo" in how, changes) };
    const after = fold(eventsOf([...kept.log, { id, at: 0, events: [], ...how }]));
    return { events: [], ...how, changes: changesBetween(id, fold(events), after, [], changes) };
  });
}

/** Gives the events that it took back. */
export function undo(): FightEvent[] {
  const previous = session.canGoBack && shelved().find((one) => one.id === kept.previous && isOurs(one));
  const last = previous ? undefined : session.standing.at(-1);
  if (previous) open({ ...previous, next: kept.id });
  if (last) turnOver(last, { undo: last.id });
  return actionOf(last);
}

/** Gives the events that it put back. */
export function redo(): FightEvent[] {
  const last = session.undone.at(-1);
  const next = !last && shelved().find((one) => one.id === kept.next && isOurs(one));
  if (next) open(next);
  if (last) turnOver(last, { redo: last.id });
  return actionOf(last);
}

/** Another campaign's fighters are nobody of this one's, even under the same id. */
function detached(fight: Kept): Kept {
  const events = (step: Step) =>
    step.events.map((event) => (event.type === "add" ? { ...event, written: null } : event));
  return keptHere(
    newId(),
    fight.log.map((step) => ({ ...step, events: events(step), changes: [] })),
    0,
  );
}

/** Puts a fight on screen, with whatever this file already had of it. The one that was there stays on the shelf. */
export function open(fight: Kept): void {
  const opened = Math.max(Date.now(), (shelved()[0]?.opened ?? 0) + 1);
  const here = keptHere(fight.id, [], opened);
  const {
    id,
    log,
    changed = fight.opened,
    brought = [],
    previous,
    next,
  } = fight.campaign === here.campaign ? fight : detached(fight);
  const had = storedCopy({ ...here, id })?.brought ?? [];
  show({
    ...here,
    id,
    changed,
    previous,
    next,
    brought: [...had.filter((one) => !brought.some(({ id }) => id === one.id)), ...brought],
    log: merged(id === kept.id ? kept.log : [], log),
  });
  catchUp();
  publish(keep(kept));
}

/** Its first step has its own id. */
export function begin(events: FightEvent[]): void {
  const id = newId();
  const log = events.length ? [{ id, at: 1, events, changes: [] }] : [];
  open({ ...keptHere(id, log, Date.now()), previous: kept.log.length ? kept.id : kept.previous });
}

/** After a fight has been deleted. */
export function recount(): void {
  show(kept);
  publish(session.isSaved);
}

export const onScreen = () => kept;

/** After news from the campaign's folder. Where the fight has left it, an empty one takes its place. */
export function takeFolder(isTakenOut: boolean): void {
  noticeRewrites();
  if (isTakenOut) {
    open(keptHere(newId(), [], 0));
    return;
  }
  catchUp();
  recount();
}

function follow({ key }: StorageEvent): void {
  if (!key?.startsWith(SHELF)) return;
  const last = lastOpened();
  show(last && last.id !== kept.id && session.isSaved ? last : kept);
  catchUp();
  // Two tabs that wrote at the same instant each hold a step that the other lacks.
  const stored = storedCopy(kept);
  publish(stored && stored.log.length < kept.log.length ? keep(kept) : session.isSaved);
}

export function watch(onChange: () => void): void {
  listener = onChange;
  addEventListener("storage", follow);
}
