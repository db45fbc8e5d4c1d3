// How a character stands, from the campaign's changes and this browser's. `vttbridge/games/changes.py` folds alike.
import type { Fields } from "../../engine";
import { type Change, own, page, type Story } from "../page";
import type { Step } from "./events";
import { knownAs } from "./fighters";
import { haveSameWounds, shifted, woundsOf } from "./wounds";

const inOrder = (changes: Change[]) =>
  [...new Map(changes.map((one) => [one.id, one])).values()].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));

/** Under the ids that their characters have now. */
export function changesIn(log: Step[], brought: Change[] = []): Change[] {
  const adds = log.flatMap(({ events }) => events.flatMap((event) => (event.type === "add" ? [event] : [])));
  const ids = new Map(adds.flatMap((add) => (add.written ? [[add.sheet.id, knownAs(add)?.id] as const] : [])));
  const changes = [...brought, ...log.flatMap((step) => step.changes ?? [])];
  return changes.map((one) => ({ ...one, character: ids.get(one.character) ?? one.character }));
}

/** Those of `here` that the campaign has not had. */
function unseen(story: Story, id: string, here: Change[]): Change[] {
  const seen = new Set([...story.overruled, ...story.changes.map((one) => one.id)]);
  return inOrder(here.filter((one) => one.character === id && !seen.has(one.id)));
}

/** Where the GM has copied into their file what a fight left, the file overrules the changes up to there. */
function copied(story: Story, news: Change[]): Change[] {
  const isCopy = ({ written, to }: Change) =>
    written && to && !haveSameWounds(written, story.written) && haveSameWounds(to, story.written);
  const covered = news.slice(0, news.findLastIndex(isCopy) + 1);
  const last = covered.at(-1);
  if (!last) return [];
  const { character, name, at } = last;
  const overrules = [...story.changes.filter((one) => one.at <= at), ...covered].map(({ id }) => id);
  return [
    { id: `${last.id}/copied`, character, name, source: "file", at, from: story.written, to: story.written, overrules },
  ];
}

function allOf(story: Story, id: string, here: Change[]): Change[] {
  const news = unseen(story, id, here);
  const copies = copied(story, news);
  // What another page's files said is not what this one's do.
  const overruled = new Set(
    [...copies, ...news.filter(({ source }) => source !== "file")].flatMap(({ overrules }) => overrules ?? []),
  );
  return inOrder([...story.changes, ...news, ...copies]).filter((one) => one.of || !overruled.has(one.id));
}

/** Undefined for a pattern, whose copies each have wounds of their own. */
export function standingOf(id: string, here: Change[]): Fields | undefined {
  const story = own(page.stories, id);
  if (!story) return undefined;
  const changes = allOf(story, id, here);
  const isBack = new Map(changes.flatMap((one) => (one.of ? [[one.of, one.isBack] as const] : [])));
  let now = woundsOf(story.written);
  for (const { id, source, from, to } of changes) {
    if (from && to && source !== "file" && !isBack.get(id))
      now = haveSameWounds(now, from) ? woundsOf(to) : shifted(now, from, to);
  }
  return now;
}

/** Later than all that is known of the character, even where another device's clock is ahead. */
export function lastTime(id: string, here: Change[]): number {
  const known = [...(own(page.stories, id)?.changes ?? []), ...here.filter(({ character }) => character === id)];
  return known.reduce((last, { at }) => Math.max(last, at), 0);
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
    return [...basis, ...news, ...copied(story, news)];
  });
  return inOrder([...more, ...mine]);
}
