// Generated from vttbridge/workbench by scripts/generate.

export type Replies =
  | Additions
  | History
  | Downtime
  | DayTables
  | Story
  | BenchResult
  | FileText
  | GameForm
  | PackReview
  | Shared
  | Fault
  | Saved
  | State;

export interface Additions {
  fields: SheetField[];
  pages: OwnPage[];
}
export interface SheetField {
  name: string;
  type: "text" | "notes" | "number" | "dots" | "track" | "formula";
  section: string;
  most: number;
  formula: string;
}
export interface OwnPage {
  name: string;
  isHandout: boolean;
  text: string | null;
}
export interface History {
  steps: HistoryStep[];
}
export interface HistoryStep {
  step: number;
  label: string;
  time: string;
  files: string[];
  details: string[];
}
export interface Downtime {
  party: Member[];
  rests: Pick[];
  shelves: Shelf[];
  experience: string;
}
export interface Member {
  id: string;
  name: string;
  isPlayer: boolean;
  state: string[];
}
export interface Pick {
  id: string;
  name: string;
}
export interface Shelf {
  id: string;
  name: string;
  entries: Pick[];
}
export interface DayTables {
  fights: string[][];
  left: string[][];
  dry: string[];
  margin: string;
}
export interface Story {
  rounds: Blow[][];
}
export interface Blow {
  title: string;
  outcome: string;
  steps: string[];
}
export interface BenchResult {
  faults: Fault[];
  title: string;
  steps: string[];
  odds: Pair[];
}
export interface Fault {
  file: string;
  line: number | null;
  sheet: string | null;
  row: number | null;
  column: string | null;
  rows: number[];
  lines: number[];
  place: string;
  message: string;
  isWarning: boolean;
}
export interface Pair {
  label: string;
  chances: number[];
  shown: string[];
  difference: string;
}
export interface FileText {
  file: string;
  text: string;
}
export interface GameForm {
  title: string;
  isOwn: boolean;
  lists: WordList[];
  look: LookChoice[];
  files: string[];
  names: Word[];
  fighters: Word[];
  actions: Word[];
}
export interface WordList {
  tab: string;
  title: string;
  group: string;
  home: string;
  words: Word[];
  isOpen: boolean;
}
export interface Word {
  id: string;
  name: string;
}
export interface LookChoice {
  key: string;
  value: string;
  choices: string[];
}
export interface PackReview {
  title: string;
  isGame: boolean;
  older: string | null;
  changes: {
    [k: string]: unknown;
  }[];
  scores: string[];
  faults: Fault[];
}
export interface Shared {
  hasOwnGame: boolean;
  bases: string[];
}
export interface Saved {
  step: number | null;
  label: string;
  isConflict: boolean;
}
export interface State {
  tick: number;
  version: string;
  campaign: OpenCampaign | null;
}
export interface OpenCampaign {
  key: string;
  folder: string;
  revision: string;
  language: "en" | "fr";
  title: string;
  errors: number;
  warnings: number;
  conflicts: string[];
  contents: Contents | null;
}
export interface Contents {
  game: string;
  weapons: number;
  armour: number;
  kinds: Kind[];
  tables: Kind[];
  characters: number;
  encounters: number;
}
export interface Kind {
  id: string;
  title: string;
  name: string;
  count: number;
}
