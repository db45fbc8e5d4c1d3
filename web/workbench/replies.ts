// Generated from vttbridge/workbench by scripts/generate.

export type Replies = History | Fault | Saved | State;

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
  characters: number;
  encounters: number;
}
