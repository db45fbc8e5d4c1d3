// Questions to the server.

import { token } from "../shared/token";
import type { Fault } from "./replies";
import { language, message } from "./words";

export type { Fault };

export class Refusal extends Error {
  constructor(readonly faults: Fault[]) {
    super(faults.map((fault) => fault.message).join(" "));
  }
}

export function faultOf(text: string): Fault {
  const nowhere = { file: "", line: null, sheet: null, row: null, column: null, rows: [], lines: [], place: "" };
  return { ...nowhere, message: text, isWarning: false };
}

export const faultsOf = (error: unknown) => (error instanceof Refusal ? error.faults : [faultOf(String(error))]);

let campaignKey = "";

/** The server refuses what was meant for a campaign that is no longer the open one. */
export function concern(key: string): void {
  campaignKey = key;
}

type Query = Record<string, string | number | boolean>;

/** Also for a link or an image, which can send no header. */
export function address(path: string, query: Query = {}): string {
  const pairs = Object.entries({ ...query, language, token: token() }).map(([name, value]) => [name, String(value)]);
  return `${path}?${new URLSearchParams(pairs)}`;
}

export async function request(url: string, options: RequestInit = {}, key = campaignKey): Promise<Response> {
  const response = await fetch(url, { ...options, headers: { "X-Campaign": key } }).catch(() => undefined);
  if (response?.ok) return response;
  if (response?.status === 422) throw new Refusal((await response.json()).faults);
  const isClosed = !response || response.status === 403;
  const text = isClosed
    ? message("The workbench is closed. Open it again: your unsaved changes are kept in this browser.")
    : message("Something went wrong in vttbridge itself, and nothing was saved. Its terminal has the details.");
  throw new Refusal([faultOf(text)]);
}

export const get = async <Answer>(path: string, query: Query = {}, key = campaignKey): Promise<Answer> =>
  (await request(address(path, query), {}, key)).json();

export const post = async <Answer>(path: string, body: object = {}): Promise<Answer> =>
  (await request(address(path), { method: "POST", body: JSON.stringify(body) })).json();

export interface Upload {
  id: string;
  name: string;
}

const MOST_BYTES = 20 * 2 ** 20;

export async function upload(file: Blob, name: string): Promise<Upload> {
  // The server would refuse it too, but a browser reports a refusal in mid-upload as a lost connection.
  if (file.size > MOST_BYTES) throw new Refusal([faultOf(message("{name} is larger than 20 MB.", { name }))]);
  return (await request(address("/api/uploads", { name }), { method: "POST", body: file })).json();
}
