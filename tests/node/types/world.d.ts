// What the system declares to Foundry at run time, for fvtt-types.
import "fvtt-types";

type Marks = Partial<Record<"applied" | "settled" | "countered", Record<string, boolean>>>;
type Model = typeof foundry.abstract.TypeDataModel<any, any>;

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface SettingConfig {
    "vttbridge.campaign": string;
    "vttbridge.offered": string;
    "vttbridge.secretRatio": boolean;
  }
  interface DataModelConfig {
    Actor: { character: Model };
    // The last three are worldofdarkness's.
    Item: { weapon: Model; armour: Model; "Melee Weapon": Model; "Ranged Weapon": Model; Armor: Model };
  }
  interface FlagConfig {
    Actor: { vttbridge: { base?: any; condition?: string; brought?: Record<string, string[]>; ended?: Record<string, string[]>; made?: Record<string, any[]> } & Marks };
    Combatant: { vttbridge: { declared?: Record<number, string>; rounds?: Record<number, Record<string, unknown>> } };
    Item: { vttbridge: { base?: any; entry?: object } };
    JournalEntry: { vttbridge: { character: string; gm_notes: string } };
    Scene: { vttbridge: { isPlain: boolean } };
    ChatMessage: { vttbridge: { card?: any } };
  }
}
