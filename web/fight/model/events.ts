// A fight is a log of these events. Saved files hold them, so their shapes may grow but never change.
import type { Carried, Fields, Harm, Status } from "../../engine";
import type { Change, Sheet } from "../page";

export const SIDES = ["players", "opponents", "others"] as const;
export type Side = (typeof SIDES)[number];

/** The `id` is a status that the rules know, or empty for one of the GM's own, which `note` names. */
export interface Condition extends Status {
  key: string;
  note: string;
}

/** One attack, as the GM sets it up. Dice are as typed, by the id of their roll. */
export interface Setup {
  /** By default, the attack. It may be a moment, such as `start of turn`. */
  action?: string;
  attacker: string;
  /** The key of the item, of whichever kind the action takes. */
  weapon: string;
  targets: string[];
  options: Fields;
  dice: Record<string, string>;
}

export interface Blow {
  key: string;
  outcome: string;
  harm: Harm;
  /** Changes to the target's round, such as a parry used up. Numbers are added. */
  used: Fields;
}

/** A change besides the harm. `path` is a field's, or a supply's. */
export interface Effect {
  key: string;
  path: string;
  from: unknown;
  to: unknown;
}

export interface Result {
  id: string;
  setup: Setup;
  title: string;
  lines: string[];
  hint: string;
  blows: Blow[];
  effects?: Effect[];
  statuses?: (Status & { key: string; isGiven: boolean })[];
  /** Those who strike at the same moment, and so answer as they were before this blow. */
  together: string[];
  /** The options that made it simultaneous, which hold for the answer too. */
  shared: Fields;
  /** The round in which it was first rolled, where it has been worked out again. */
  round?: number;
}

export interface Add {
  type: "add";
  key: string;
  side: Side;
  /** As it was then, so that the fighter outlives any change to the campaign. */
  sheet: Sheet;
  /** The wounds in the GM's files at the time. Null for an improvised fighter. */
  written: Fields | null;
  /** The other characters who had the very same sheet, and so are not this one renamed. */
  twins: string[];
  hidden?: boolean;
}

export type FightEvent =
  | Add
  | { type: "remove" | "return"; key: string }
  | { type: "name"; key: string; name: string }
  | { type: "side"; key: string; side: Side }
  | { type: "hide"; key: string; hidden: boolean }
  | { type: "score"; key: string; group: string; id: string; value: number }
  | { type: "wield"; key: string; weapon: string; given?: Carried }
  | { type: "wear"; key: string; armour: Carried[] | null }
  | { type: "initiative"; key: string; value: number | null; typed: boolean }
  | { type: "declare"; key: string; values: Fields }
  | { type: "wounds"; key: string; from: Fields; to: Fields }
  | { type: "written"; key: string; wounds: Fields; isWhole?: boolean }
  | { type: "stands"; key: string; wounds: Fields; supplies?: Fields }
  | ({ type: "supply" } & Effect)
  | { type: "moments"; done: string[] }
  | { type: "note"; title: string }
  | { type: "condition"; key: string; condition: Condition }
  | { type: "cure"; key: string; condition: string }
  | { type: "check"; key: string; title: string; lines: string[] }
  | { type: "minutes"; count: number }
  | { type: "turn"; round: number; phase: number; done: string[] }
  | { type: "result"; result: Result }
  | { type: "apply" | "discard"; id: string };

/** What one action of the GM's did. Undoing is a step too, so a log only grows, and two logs merge. */
export interface Step {
  id: string;
  /** One more than any step that its tab had seen. */
  at: number;
  events: FightEvent[];
  undo?: string;
  redo?: string;
  /** What it did to those who keep their wounds. A step of format 1 does not say. */
  changes?: Change[];
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}
