// A fight as it stands. All of it follows from the log.
import type { Fields, Health } from "../../engine";
import type { Sheet } from "../page";
import type { Add, Condition, FightEvent, Result, Side } from "./events";

export interface Running extends Condition {
  /** Whose turn it was when it began. A duration in rounds ends with one of their turns or, for null, as a round begins. */
  during: string | null;
  lastRound: number | null;
}

export interface Fighter {
  key: string;
  added: Add;
  /** The campaign's character, while it has one for this fighter. */
  known: Sheet | undefined;
  /** With the changes made on the spot, and the wounds as they are now. */
  sheet: Sheet;
  /** The wounds in the GM's files, as far as the fight has taken them in. */
  written: Fields;
  /** The wounds that the fighter has had since then, after each change. */
  had: Fields[];
  /** Among the copies that the players have seen, from 1. */
  copy: number;
  name: string;
  isRenamed: boolean;
  side: Side;
  hidden: boolean;
  gone: boolean;
  weapon: string;
  initiative: number | null;
  isInitiativeTyped: boolean;
  round: Fields;
  conditions: Running[];
  lastTarget: string;
}

export interface Change {
  key: string;
  before: Health;
  after: Health;
}

export interface Rolled extends Result {
  round: number;
  waits: boolean;
  /** Once it is applied. */
  changes: Change[];
}

/** Blows struck at one moment: each is resolved from how everyone stood before the first. */
export interface Moment {
  before: Map<string, Pick<Fighter, "sheet" | "conditions">>;
  owed: string[];
}

export interface Note {
  round: number;
  text: string;
  lines: string[];
}

export interface Fight {
  /** With those who have left. */
  fighters: Fighter[];
  round: number;
  phase: number;
  /** Those who have had their turn in this phase. */
  done: string[];
  /** Once someone has acted in a turn, it stays that fighter's until it is ended. */
  acting: string | null;
  moment: Moment | null;
  /** The rules of a turn or a round that have run, by `momentKey`. */
  moments: Set<string>;
  results: Rolled[];
  journal: Note[];
  /** Changes to the GM's files, and to wounds outside this fight, that the log does not hold yet. The next step records them. */
  unlogged: FightEvent[];
}

export const fighterAt = (fight: Fight, key: string | undefined) => fight.fighters.find((one) => one.key === key);
export const present = (fight: Fight) => fight.fighters.filter(({ gone }) => !gone);
