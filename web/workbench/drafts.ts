// Edits that are not saved yet. They are kept in the browser, so a reload or another page loses none.
import { bench, save, update } from "./bench";
import type { Saved } from "./replies";

interface Stored<Changes> {
  /** Of the files when the edit began. */
  revision: string;
  /** When it began, in seconds. */
  began: number;
  changes: Changes;
}

export interface Draft<Changes> extends Stored<Changes> {
  isDirty: boolean;
  set(changes: Changes): void;
  discard(): void;
  /** Sends `{revision, changes, ...more}`. A refusal is thrown, and keeps the draft. */
  save<Answer extends Saved = Saved>(path: string, more?: object): Promise<Answer>;
}

const present = () => ({ revision: bench.campaign?.revision ?? "", began: Date.now() / 1000 });
const prefix = () => `vttbridge-draft ${bench.campaign?.key} `;

/** `name` is the page's place, such as `characters/maelle`. `changes` holds only what the GM has changed. */
export function draftOf<Changes>(name: string, none: Changes): Draft<Changes> {
  const key = prefix() + name;
  const text = localStorage.getItem(key);
  const stored: Stored<Changes> = text ? JSON.parse(text) : { ...present(), changes: none };

  function set(changes: Changes): void {
    if (JSON.stringify(changes) === JSON.stringify(none)) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ ...stored, changes }));
    update();
  }

  async function saveTo<Answer extends Saved>(path: string, more: object = {}): Promise<Answer> {
    const saved = await save<Answer>(path, { ...stored, ...more });
    const now = localStorage.getItem(key);
    if (now === null || now === text) set(none);
    // What was typed while a slow save was out stays, as an edit of the saved files.
    else localStorage.setItem(key, JSON.stringify({ ...JSON.parse(now), ...present() }));
    update();
    return saved;
  }

  return { ...stored, isDirty: text !== null, set, discard: () => set(none), save: saveTo };
}

/** The names of the drafts of this page, and of the places below it. */
export const unsaved = (page: string) =>
  Object.keys(localStorage)
    .filter((key) => `${key}/`.startsWith(`${prefix()}${page}/`))
    .map((key) => key.slice(prefix().length));
