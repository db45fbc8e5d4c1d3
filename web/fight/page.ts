// What the build put in the page.
import type { Carried, Character, Fields, Language, Option, Resolver, Rules } from "../engine";

export interface Sheet extends Character {
  id: string;
  role: "pc" | "npc";
  count: number;
}

/** One of a group of scores or, with no `group`, a number of the character's own. */
export interface ScoreField {
  group: string;
  id: string;
  label: string;
  low: number;
  high: number;
}

/** A figure of one copy of a weapon, or of its entry. */
export interface WeaponField extends Option {
  type: "number" | "flag" | "choice" | "dice" | "range" | "scaled";
  isCarried: boolean;
}

/** A character is listed once for each copy. `weapon` is empty for their usual one, and `given` is one they lack. */
export interface Encounter {
  id: string;
  name: string;
  fighters: { id: string; side: "players" | "opponents"; weapon: string; given?: Carried }[];
}

/** `vttbridge/model/changes.py` says what each part is. Saved files hold these. */
export interface Change {
  id: string;
  character: string;
  name: string;
  source: "fight" | "gm" | "returned" | "file" | "released";
  at: number;
  from?: Fields;
  to?: Fields;
  overrules?: string[];
  of?: string;
  isBack?: boolean;
  note?: string;
  isSilent?: boolean;
}

/** What the campaign knew of a character's changes, when the page was made. */
export interface Story {
  written: Fields;
  changes: Change[];
  overruled: string[];
}

/** The campaign's fights and wounds, as the workbench last read them. */
export interface Folder {
  tick: number;
  edition: string;
  /** False where a fight that is not listed may still be there. */
  isWhole: boolean;
  /** `log` is null where the page already has it. */
  fights: { id: string; saved: number; characters: string[]; log: unknown }[];
  /** Null where the campaign has an error. */
  stories: Record<string, Story> | null;
}

interface Page {
  game: string;
  campaign: string;
  title: string;
  language: Language;
  rules: Rules;
  characters: Sheet[];
  /** By a character's id: what a search looks in, and what they are filed under. */
  filing: Record<string, { keywords: string; shelf: string }>;
  encounters: Encounter[];
  /** Of the characters who keep their wounds: those by their id, and each supply by `subjectOf`. */
  stories: Record<string, Story>;
  portraits: Record<string, string>;
  /** What an improvised fighter starts from. */
  ordinary: Sheet;
  weapons: Carried[];
  armour: Carried[];
  randomTables: { title: string; dice: string; rows: { low: number; high: number; text: string }[] }[];
  weaponFields: WeaponField[];
  scores: ScoreField[];
  words: Record<string, string>;
  /** Only when the workbench serves the page. */
  workbench?: { key: string; words: Record<string, string>; folder: Folder };
}

export const page: Page = JSON.parse(document.getElementById("data")?.textContent ?? "");
export const { rules } = page;
export const engine = (globalThis as unknown as { VttResolver: Resolver }).VttResolver;

/** For keys that users choose, such as `constructor`. */
export function own<T>(record: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Gives `instead` where the rules fail. The fighter's row and the attack say why. */
export function attempt<T>(work: () => T, instead: T): T {
  try {
    return work();
  } catch {
    return instead;
  }
}
