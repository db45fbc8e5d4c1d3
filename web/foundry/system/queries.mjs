// @ts-check
// What one user's browser asks of another's. A query goes to that user alone, and is stored nowhere.
import { keep } from "./vault.mjs";

const PATIENCE_MILLISECONDS = 10_000;
const THINKING_MILLISECONDS = 120_000;

/** @type {Record<string, (data: any) => unknown>} */
const answers = {};

/**
 * Any player can send any data, so an answer trusts none of it.
 * @param {string} name
 * @param {(data: any) => unknown} answer
 */
export function answering(name, answer) {
  answers[name] = answer;
}

export function registerQueries() {
  for (const [name, answer] of Object.entries(answers))
    Object.assign(CONFIG.queries, { [`vttbridge.${name}`]: answer });
}

/**
 * False where that user is not there, or does not answer.
 * @param {any} user
 * @param {string} name
 * @param {object} data
 */
export async function tell(user, name, data) {
  if (!user) return false;
  if (user.id === game.user.id) await answers[name](data);
  else {
    try {
      await user.query(`vttbridge.${name}`, data, { timeout: PATIENCE_MILLISECONDS });
    } catch (error) {
      console.warn(error);
      return false;
    }
  }
  return true;
}

/**
 * Gives their answer, or null where they give none in time.
 * @param {any} user
 * @param {string} name
 * @param {object} data
 */
export async function question(user, name, data) {
  return user.query(`vttbridge.${name}`, data, { timeout: THINKING_MILLISECONDS }).catch(() => null);
}

/** Of several GMs, the one whose browser does what must be done once. */
export const isActiveGM = () => game.users.activeGM?.id === game.user.id;

answering("deposit", ({ kind, id, content }) => ["card", "declaration"].includes(kind) && keep(kind, id, content));

/**
 * Hands something to the GM for good. Gives its id, or null where no GM is there.
 * @param {"card" | "declaration"} kind
 * @param {object} content
 */
export async function deposit(kind, content) {
  const id = foundry.utils.randomID();
  return (await tell(game.user.isGM ? game.user : game.users.activeGM, "deposit", { kind, id, content })) ? id : null;
}
