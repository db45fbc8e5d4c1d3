// What the engine takes and gives. All of it is plain JSON, except an attack's functions.
import type { Program } from "./program";

export type Language = "en" | "fr";
export type Text = Record<Language, string>;

/** Which fields there are is for each game to say. */
export type Fields = Record<string, unknown>;

export interface Entry extends Fields {
  id: string;
  name: string;
  names?: Text;
}

/** An entry that someone has, with the fields of that copy. */
export interface Carried extends Fields {
  entry: Entry;
}

export interface Character extends Fields {
  name: string;
  weapons: Carried[];
  armour: Carried[];
}

/** One of the GM's choices for an attack or a check. */
export interface Option {
  id: string;
  kind: string;
  many: boolean;
  low: number;
  high: number;
  default: unknown;
  reach: Reach | "any";
  source: string;
  choices: string[];
}

/** A field that a campaign adds to its characters. Its value is a text in their `extra`, under `name`. */
export interface OwnField {
  name: string;
  id: string;
  type: "text" | "notes" | "number" | "dots" | "track" | "formula";
  /** The title that it stands under. Empty for none. */
  section: string;
  /** How many dots or boxes are drawn. */
  most: number;
}

export interface RoundField extends Option {
  /** The rules keep the count, and nobody types it. */
  counted: boolean;
  /** The choices that make a fighter act after the others. */
  last: string[];
}

/** One that a blow brings. With no duration, it lasts until the GM ends it. */
export interface Status {
  id: string;
  rounds: number | null;
  minutes: number | null;
}

/** As `actions` in game.yaml. */
export interface Action {
  id: string;
  names: Text;
  /** The table of the entry that it takes, and the formula that says which will do. */
  kind: string | null;
  only: string | null;
  targets: "none" | "ally" | "enemy" | "many";
  /** The names of the options that its rules do not read, by id. */
  unread: Record<string, Text>;
}

/** A campaign's rules, with each table under its name. They must not change once the engine has seen them. */
export interface Rules extends Fields {
  program: Program;
  rulings: Record<string, string>;
  constants: Fields;
  bare_hands: Carried;
  /** The attack comes first. No table has a capital in its name. */
  gameActions: Action[];
  /** The tables whose entries are carried. */
  carriedKinds: string[];
  /** What actions change besides wounds: by kind the fields of a copy, and under "" those of a character. */
  supplyFields: Record<string, (Option & { needs: string | null })[]>;
  options: Option[];
  check_options: Option[];
  own_fields: OwnField[];
  /** What a fighter declares in a round, labelled by `round.<id>`. */
  round_fields: RoundField[];
  /** Labelled by `statuses.<id>`. */
  statuses: string[];
  secret_steps: string[];
  /** As `roles` in game.yaml. */
  roles: Record<"simultaneous" | "wound_penalty" | "level_penalty" | "level_out" | "actions", string | null>;
  /** The character's fields that harm, healing or a tick may change. */
  wound_fields: Option[];
  /** The sentence for each id of a `RulesError`, and `placed`, which adds its file and line. */
  faults: Record<string, Text>;
}

export type Reach = "melee" | "ranged";
export type Condition = "able" | "out" | "dead";

/** With a difficulty, a pool: each face that reaches it is a hit. */
export interface Dice {
  count: number;
  sides: number;
  plus: number;
  difficulty: number | null;
  onesCancel: boolean;
  /** The highest face may be two hits, or add a die like any other. */
  top: "plain" | "double" | "explode";
  /** Only so many of the highest count or, under 0, of the lowest. */
  keep?: number;
  /** `fudge` has the faces -1, 0 and 1, `digits` is a d66, `open` was written with a `!`, and a `card` is not put back. */
  form?: "fudge" | "digits" | "open" | "card";
  /** Dice of other kinds, which are added. */
  more?: Dice[];
}

/** Dice to throw. Their faces go after any that the id already has. */
export interface Roll {
  id: string;
  count: number;
  sides: number;
  isDefenders: boolean;
  /** The one face of a choice is a position among the `choices`, from 1. */
  form?: Dice["form"] | "choice";
  choices?: (boolean | number | string | Text)[];
  usual?: number;
}

/** By the id of their roll. */
export type Faces = Record<string, number[]>;

/** A step or a refusal, worded by `steps.<id>` or `refusals.<id>` in the game's words. */
export interface Line {
  id: string;
  values: Fields;
}

/** What a blow does, in the game's own terms. Empty where nothing changes. */
export type Harm = Record<string, number | string | boolean | null>;

export interface Situation {
  /** By default, the attack. It may be a moment, such as `start of turn`. */
  action?: string;
  attacker: Character;
  /** For an action on oneself, the very same object as `attacker`, or none. */
  defender?: Character;
  bystanders?: Character[];
  /** The entry that the action takes, of any kind. Bare hands, if there is none. */
  weapon?: Carried | null;
  /** Of `weapon` among the attacker's items, where it is not the very same object. */
  position?: number;
  /** By option. One that is left out or empty has its default. */
  request?: Fields;
}

/** One step's change: its verb, its field or status, whose it is, and for a number its bounds, or for a status its duration. */
export type Asked = [
  verb: string,
  id: string,
  place: [who: number, position: number] | null,
  kind: string,
  value: unknown,
  low: number | null,
  high: number | null,
];

export interface Change {
  /** 0 is the actor, and the targets count from 1. */
  who: number;
  /** The table of an item, and its position among theirs. Empty for a field of their own. */
  kind: string;
  position: number;
  field: string;
  before: unknown;
  after: unknown;
}

export interface StatusChange extends Status {
  who: number;
  isGiven: boolean;
}

/** What an action does besides its harm. */
export interface Effects {
  changes: Change[];
  statuses: StatusChange[];
}

export interface Resolution extends Effects {
  outcome: string;
  steps: Line[];
  /** For the defender, then each bystander. */
  harms: Harm[];
  outcomes: string[];
}

/** The successes that the attacker may divide, into at most `most` parts. */
export interface Division {
  successes: number;
  best: number[];
  most: number;
}

export interface Outcome {
  id: string;
  /** How bad the blow is, on a scale with no top. */
  size: number;
  harm: Harm;
  asked: Asked[];
}

export interface PossibleOutcome extends Omit<Outcome, "asked"> {
  chance: number;
  putsOut: boolean;
}

/** A `target` is 0 for the defender, which is the default, and counts the bystanders from 1. */
export interface Attack {
  /** The dice that may be needed, as far as is known before any is thrown. */
  rolls: Roll[];
  simultaneous: boolean;
  /**
   * The dice still needed beyond these faces. Only the first is sure to be: throw it and ask again, until none is left.
   */
  more(faces: Faces): Roll[];
  /** The steps before the first die that is missing: what one who must choose has seen. */
  told(faces: Faces): Line[];
  division(faces: Faces): Division | null;
  resolve(faces: Faces): Resolution;
  /** A miss comes first, then the lightest. Several may share an id. */
  outcomes(target?: number): PossibleOutcome[];
  /** The chance of each id among the outcomes. */
  odds(target?: number): Record<string, number>;
  /** Once odds have been asked for: 0 where they are exact, or the half-width of the 95% interval. */
  margin(): number;
  /** The chance that the target can no longer fight. */
  putsOut(target?: number): number;
}

export interface Refused {
  refusal: Line;
}

export interface Health {
  value: number;
  max: number;
}

export interface WeaponScores {
  id: string;
  [score: string]: number | string;
}

export interface Scores {
  initiative: number;
  defence: Record<string, number>;
  weapons: WeaponScores[];
  [score: string]: number | Record<string, number> | WeaponScores[];
}

/** A row of the wound track, with a mark for each box. */
export interface Level {
  id: string;
  names: Text;
  penalty: number;
  incapacitates: boolean;
  marks: string[];
}

export interface Score {
  id: string;
  value: number;
}
