// What the page knows of the campaign's folder, when the workbench serves it. Offline, it is empty.
import type { Step } from "../model/events";
import { attempt, type Folder, page } from "../page";
import { isLog } from "./shapes";

interface Filed {
  saved: number;
  /** Those whose wounds it holds. */
  characters: string[];
  log: Step[];
}

/** By id. */
export const filed = new Map<string, Filed>();

export function learn({ fights, stories }: Folder): void {
  const known = new Map(filed);
  filed.clear();
  for (const { id, saved, characters, log } of fights) {
    const steps = log ?? known.get(id)?.log;
    if (isLog(steps)) filed.set(id, { saved, characters, log: steps });
  }
  page.stories = stories ?? page.stories;
}

const markOf = (id: string) => `vttbridge:filed:${page.workbench?.key}:${id}`;

/** How many of a fight's steps have ever been in the folder. It tells a deleted file from one never written. */
export const stepsFiled = (id: string) => attempt(() => Number(localStorage.getItem(markOf(id))), 0);

export function noteFiled(id: string, steps: number): void {
  attempt(() => (steps ? localStorage.setItem(markOf(id), String(steps)) : localStorage.removeItem(markOf(id))), null);
}

if (page.workbench) learn(page.workbench.folder);
