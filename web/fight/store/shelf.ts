// The fights in the browser's storage. Each file keeps its own, as two campaigns may have one id.

import { changesIn } from "../model/changes";
import type { Step } from "../model/events";
import { merged } from "../model/log";
import { attempt, type Change, page } from "../page";
import { filed } from "./folder";
import { releasedFight } from "./released";
import { areChanges, isLog, isRecord } from "./shapes";

export interface Kept {
  id: string;
  campaign: string;
  title: string;
  /** The path of the page that keeps it. */
  home: string;
  /** When it became the fight on screen, in milliseconds. 0 for one of the first fight screen's. */
  opened: number;
  /** When its last step was taken. */
  changed?: number;
  log: Step[];
  /** The changes of other fights, which came in this one's file. */
  brought?: Change[];
  /** The id of the fight that was on screen when this one was begun. */
  previous?: string;
  /** That of the one whose beginning was just undone. */
  next?: string;
}

// The workbench serves every campaign at one address.
export const HOME = location.pathname + (page.workbench ? `/${page.workbench.key}` : "");
export const SHELF = `vttbridge:fights:${page.game}:`;
const keyOf = ({ id, home }: Kept) => `${SHELF}${id}:${home}`;

function read(key: string): Kept | null {
  const kept: unknown = attempt(() => JSON.parse(localStorage.getItem(key) ?? ""), null);
  if (!isRecord(kept) || !isLog(kept.log) || typeof kept.opened !== "number" || !areChanges(kept.brought ?? []))
    return null;
  return [kept.id, kept.campaign, kept.title, kept.home].every((text) => typeof text === "string")
    ? (kept as unknown as Kept)
    : null;
}

export const storedCopy = (kept: Kept) => read(keyOf(kept));
export const forget = (kept: Kept) => attempt(() => localStorage.removeItem(keyOf(kept)), undefined);

/** False where the browser refuses. */
export function keep(kept: Kept): boolean {
  return attempt(() => {
    localStorage.setItem(keyOf(kept), JSON.stringify(kept));
    return true;
  }, false);
}

export function keptHere(id: string, log: Step[], opened: number): Kept {
  return { id, campaign: page.campaign, title: page.title, home: HOME, opened, log };
}

export function stored(): Kept[] {
  const keys = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(SHELF));
  return keys.flatMap((key) => read(key) ?? []);
}

/** Under the workbench: the campaign's own, from its folder too. */
function withFiled(all: Kept[]): Kept[] {
  const byId = new Map(all.filter(({ home }) => home === HOME).map((kept) => [kept.id, kept]));
  for (const [id, { saved, log }] of filed) {
    const kept = byId.get(id) ?? keptHere(id, [], 0);
    byId.set(id, { ...kept, opened: Math.max(kept.opened, saved), log: merged(log, kept.log) });
  }
  return [...byId.values()].map((kept) => ({ ...kept, campaign: page.campaign }));
}

/** This game's, from any page, the last opened first. */
export function shelved(): Kept[] {
  const all = (page.workbench ? withFiled(stored()) : stored()).sort((one, other) => other.opened - one.opened);
  const released = releasedFight();
  const isNew = released && !all.some(({ id, home }) => id === released.id && home === HOME);
  return isNew ? [...all, keptHere(released.id, released.log, 0)] : all;
}

/** One file may hold several campaigns in turn. */
export const isOurs = ({ home, campaign }: Kept) =>
  home === HOME && (campaign === page.campaign || Boolean(page.workbench));

export const lastOpened = () => shelved().find(isOurs);

/** Those of this campaign's other fights in this browser. */
export function changesBeside({ id }: Kept): Change[] {
  return stored().flatMap((kept) => (kept.id !== id && isOurs(kept) ? changesIn(kept.log, kept.brought) : []));
}
