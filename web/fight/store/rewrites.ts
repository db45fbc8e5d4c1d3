// Notices that the GM has changed a character's wounds in their own file, since this browser last saw the campaign.
import { rewrittenAt, startOf, stateOf } from "../model/changes";
import { attempt, own, page } from "../page";
import { HOME } from "./shelf";

const KEY = `vttbridge:written:${page.game}:${page.workbench ? "" : page.campaign}:${HOME}`;

type Seen = Record<string, { said: string; isSilent: boolean; since: number }>;

/** The characters whose files this page was the first to find changed. */
export const justRewritten = new Set<string>();

export function noticeRewrites(): void {
  const seen: Seen = attempt(() => Object(JSON.parse(localStorage.getItem(KEY) ?? "")), {});
  const now = Object.entries(page.stories).map(([id, story]) => {
    const [said, isSilent] = [JSON.stringify(stateOf(id, story.written)), Boolean(startOf(story)?.isSilent)];
    const last = own(seen, id);
    const hasChanged = last && (last.said !== said || (last.isSilent && !isSilent));
    if (hasChanged) justRewritten.add(id);
    const since = hasChanged ? Date.now() : Number(last?.since) || 0;
    rewrittenAt.set(id, since);
    return [id, { said, isSilent, since }];
  });
  attempt(() => localStorage.setItem(KEY, JSON.stringify({ ...seen, ...Object.fromEntries(now) })), undefined);
}
