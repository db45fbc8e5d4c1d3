// Generated from vttbridge/workbench by scripts/generate.

export type Replies = History | Downtime | DayTables | Story | Fault | Saved | State;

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
  characters: number;
  encounters: number;
}
export interface Kind {
  id: string;
  title: string;
  name: string;
  count: number;
}
