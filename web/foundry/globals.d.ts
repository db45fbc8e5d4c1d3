// The little of Foundry that the strictly checked scripts name. A test checks the same scripts against its whole types.
interface Documents<Each> extends Iterable<Each> {
  contents: Each[];
  get(id: string): Each | undefined;
  filter(test: (each: Each) => unknown): Each[];
  find(test: (each: Each) => unknown): Each | undefined;
}

interface Updatable {
  update(changes: object): Promise<unknown>;
}

interface User {
  id: string;
  name: string;
  isGM: boolean;
  active: boolean;
}

interface TokenDocument {
  id: string;
  actor: Actor | null;
  actorLink: boolean;
  displayName: number;
}

interface Actor extends Updatable {
  id: string;
  name: string;
  documentName: string;
  parent: unknown;
  pack: string | null;
  uuid: string;
  type: string;
  system: unknown;
  isOwner: boolean;
  statuses: Set<string>;
  items: Documents<Item>;
  testUserPermission(user: User, level: "OWNER"): boolean;
  token: TokenDocument | null;
  prototypeToken: { displayName: number };
  _stats: { duplicateSource: string | null };
  flags: { vttbridge?: { condition?: string; base?: { system: { id: string; gm_notes?: string } } } };
  toObject(): { system: unknown };
  toggleStatusEffect(id: string, options: { active: boolean; overlay?: boolean }): Promise<unknown>;
}

interface ActiveEffect {
  documentName: string;
  parent: unknown;
}

interface Item extends ActiveEffect, Updatable {
  name: string;
  id: string;
  uuid: string;
  type: string;
  actor: Actor | null;
}

interface JournalEntry {
  id: string;
  name: string;
  flags: { vttbridge?: { character: string; gm_notes: string } };
  pages: Documents<Updatable & { text: { content?: string } }>;
}

interface ChatMessage {
  // biome-ignore lint/suspicious/noExplicitAny: scripts outside the strict check make the card.
  flags: { vttbridge?: { card?: any } };
}

interface Roll {
  total: number;
}

interface Combatant extends Updatable {
  id: string;
  uuid: string;
  name: string;
  isOwner: boolean;
  actor: Actor | null;
  parent: Combat | null;
  flags: { vttbridge?: { declared?: Record<number, string>; rounds?: Record<number, Record<string, unknown>> } };
  testUserPermission(user: User, level: "OWNER"): boolean;
}

interface Combat {
  id: string;
  round: number;
  started: boolean;
  combatants: Documents<Combatant>;
}

declare class FoundryApplication {
  render(options: { force: boolean }): Promise<unknown>;
  _prepareContext(options: object): Promise<object>;
}

declare const CONFIG: { statusEffects: { id: string }[]; queries: object };

declare const ui: { notifications: { info(text: string): void } };

declare const game: {
  user: User;
  users: Documents<User> & { activeGM: User | null };
  release: { generation: number };
  combat: Combat | null;
  actors: Documents<Actor>;
  scenes: Documents<{ tokens: Documents<TokenDocument> }>;
  journal: Documents<JournalEntry>;
  messages: Documents<ChatMessage>;
  packs: Documents<unknown>;
  settings: {
    get(scope: string, key: string): unknown;
    set(scope: string, key: string, value: unknown): Promise<unknown>;
  };
};

declare const foundry: {
  utils: { randomID(): string; fromUuid(uuid: string): Promise<unknown>; fromUuidSync(uuid: string): unknown };
  documents: { collections: { CompendiumCollection: { createCompendium(about: object): Promise<unknown> } } };
  applications: {
    api: { ApplicationV2: typeof FoundryApplication; HandlebarsApplicationMixin<Base>(base: Base): Base };
    ux: { FormDataExtended: new (form: HTMLFormElement) => unknown };
  };
};
