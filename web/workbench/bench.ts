// What every part of the page knows: the open campaign, the place in the address, and the last notice.

import { concern, type Fault, faultsOf, get, post } from "./api";
import type { OpenCampaign, Saved, State } from "./replies";
import { type Language, language, speak } from "./words";

interface Notice {
  text: string;
  faults: Fault[];
  undoStep: number | null;
}

export const bench = {
  /** It changes whenever the files may have. */
  tick: -1,
  version: "",
  campaign: null as OpenCampaign | null,
  isClosed: false,
  notice: null as Notice | null,
};

let redraw = () => {};

export function onChange(listener: () => void): void {
  redraw = listener;
}

export function update(changes: Partial<typeof bench> = {}): void {
  Object.assign(bench, changes);
  redraw();
}

const LANGUAGE_KEY = "vttbridge-language";

export async function refresh(): Promise<void> {
  const state = await get<State>("/api/state", {}, "");
  // A campaign opens in its own language. A change to that of its documents leaves the workbench as it is.
  const isSame = state.campaign && state.campaign.key === bench.campaign?.key;
  const usual = isSame ? language : (state.campaign?.language ?? navigator.language);
  const wanted = localStorage.getItem(LANGUAGE_KEY) ?? usual;
  const spoken = language;
  speak(wanted.startsWith("fr") ? "fr" : "en");
  if (language !== spoken) return refresh();
  concern(state.campaign?.key ?? "");
  const hasMovedOn = bench.campaign && (!isSame || state.campaign?.revision !== bench.campaign.revision);
  update({
    ...state,
    isClosed: false,
    notice: hasMovedOn && (bench.notice?.faults.length || !isSame) ? null : bench.notice,
  });
}

export function chooseLanguage(chosen: Language): Promise<void> {
  localStorage.setItem(LANGUAGE_KEY, chosen);
  return refresh();
}

const RETRY_MILLISECONDS = 2000;

export async function followNews(): Promise<never> {
  for (;;) {
    try {
      const tick = bench.isClosed ? -1 : bench.tick;
      const news = await get<{ tick: number; isClosing: boolean }>("/api/news", { tick }, "");
      if (news.isClosing) throw new Error("closing");
      if (news.tick !== tick) await refresh();
    } catch {
      update({ isClosed: true });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}

export const notify = (text: string, undoStep: number | null = null) =>
  update({ notice: { text, faults: [], undoStep } });
export const complain = (error: unknown) => update({ notice: { text: "", faults: faultsOf(error), undoStep: null } });

/** For any route that writes. It offers to undo, and throws a `Refusal`. */
export async function save<Answer extends Saved = Saved>(path: string, body: object): Promise<Answer> {
  const saved = await post<Answer>(path, { revision: bench.campaign?.revision, ...body });
  await refresh();
  if (!saved.isConflict) notify(saved.label, saved.step);
  return saved;
}

/** `#/characters/maelle` is `["characters", "maelle"]`. */
export function place(): string[] {
  try {
    return location.hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

export const link = (...parts: string[]) => `#/${parts.map(encodeURIComponent).join("/")}`;

export function go(...parts: string[]): void {
  location.hash = link(...parts);
}
