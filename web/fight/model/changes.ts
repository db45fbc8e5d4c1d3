// How a character stands, from the campaign's changes and this browser's. `vttbridge/model/changes.py` folds alike.

import type { Fields } from "../../engine";
import { type Change, engine, own, page, type Story } from "../page";
import type { Step } from "./events";
import { knownAs } from "./fighters";
import { fieldAt, pathIn, subjectOf } from "./supplies";
import { haveSameWounds, shifted, woundsOf } from "./wounds";

const inOrder = (changes: Change[]) =>
  [...new Map(changes.map((one) => [one.id, one])).values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));

/** Under the ids that their characters have now. */
export function changesIn(log: Step[], brought: Change[] = []): Change[] {
  const adds = log.flatMap(({ events }) => events.flatMap((event) => (event.type === "add" ? [event] : [])));
  const ids = new Map(adds.flatMap((add) => (add.written ? [[add.sheet.id, knownAs(add)?.id] as const] : [])));
  const changes = [...brought, ...log.flatMap((step) => step.changes ?? [])];
  return changes.map((one) => {
    const [id] = one.character.split("|");
    return { ...one, character: subjectOf(ids.get(id) ?? id, pathIn(one.character)) };
  });
}

/** Those of `here` that the campaign has not had. */
function unseen(story: Story, id: string, here: Change[]): Change[] {
  const seen = new Set([...story.overruled, ...story.changes.map((one) => one.id)]);
  return inOrder(here.filter((one) => one.character === id && !seen.has(one.id)));
}

/** By character, when this browser first saw what the GM's file now says of their wounds. */
export const rewrittenAt = new Map<string, number>();

export const startOf = ({ changes }: Story) => changes.findLast(({ source }) => source === "file");

/** The GM's file stands over what was played before it changed, whether or not that was saved. */
function overruling(story: Story, id: string, news: Change[]): Change[] {
  const older = news.filter(({ at }) => at < (rewrittenAt.get(id) ?? 0)).map((one) => one.id);
  const start = startOf(story);
  return start && older.length
    ? [{ ...start, id: `${start.id}/${older.at(-1)}`, overrules: [...(start.overrules ?? []), ...older] }]
    : [];
}

/** Whether the GM's file has just overruled anything that the campaign never had. */
export function isOverruled(id: string, here: Change[]): boolean {
  const story = own(page.stories, id);
  return Boolean(story && overruling(story, id, unseen(story, id, here)).length);
}

function allOf(story: Story, id: string, here: Change[]): Change[] {
  const news = unseen(story, id, here);
  const starts = overruling(story, id, news);
  // What another page's files said is not what this one's do.
  const overruled = new Set(
    [...starts, ...news.filter(({ source }) => source !== "file")].flatMap(({ overrules }) => overrules ?? []),
  );
  return inOrder([...story.changes, ...news, ...starts]).filter((one) => one.of || !overruled.has(one.id));
}

export const stateOf = (subject: string, values: Fields): Fields =>
  pathIn(subject) ? { value: values.value } : woundsOf(values);

/** Undefined for a pattern, whose copies each have wounds of their own. */
export function standingOf(id: string, here: Change[]): Fields | undefined {
  const story = own(page.stories, id);
  if (!story) return undefined;
  const changes = allOf(story, id, here);
  const isBack = new Map(changes.flatMap((one) => (one.of ? [[one.of, one.isBack] as const] : [])));
  const path = pathIn(id);
  let now = stateOf(id, story.written);
  for (const { id, source, from, to } of changes) {
    if (!from || !to || source === "file" || isBack.get(id)) continue;
    if (path) now = { value: engine.shifted(now.value, from.value, to.value, fieldAt(path)) };
    else now = haveSameWounds(now, from) ? woundsOf(to) : shifted(now, from, to);
  }
  return now;
}

/** Later than all that is known of the character, even where another device's clock is ahead. */
export function lastTime(id: string, here: Change[]): number {
  const known = [...(own(page.stories, id)?.changes ?? []), ...here.filter(({ character }) => character === id)];
  return known.reduce((last, { at }) => Math.max(last, at), rewrittenAt.get(id) ?? 0);
}

/** A fight's own changes, those of `others` that the campaign lacks, and what they all rest on. */
export function toSave(mine: Change[], others: Change[]): Change[] {
  const here = [...others, ...mine];
  // This save may take the place of one of format 1, whose log has no changes.
  const released = Object.values(page.stories).flatMap(({ changes }) =>
    changes.filter(({ source }) => source === "released"),
  );
  const more = [...new Set([...here, ...released].map(({ character }) => character))].flatMap((id) => {
    const story = own(page.stories, id);
    if (!story) return [];
    const news = unseen(story, id, here);
    const basis = story.changes.filter(({ source }) => source !== "fight" && source !== "gm");
    return [...basis, ...news, ...overruling(story, id, news)];
  });
  return inOrder([...more, ...mine]);
}
