// Words in the language of whoever is looking. All of them are plain text.
import description from "./description.mjs";
import resolver from "./resolver.mjs";

export const language = () => (game.i18n.lang in description.rules ? game.i18n.lang : "en");

// Foundry merges the words of all packages, so each has a scope of its own.
export const keyOf = (key) => `${description.words}.${key}`;

let houseWords = {};
/** The campaign's own, by language, which come before the package's. */
export const useWords = (words) => (houseWords = words);
const houseWord = (key) => houseWords[language()]?.[key];
export const hasWord = (key) => Boolean(houseWord(key)) || game.i18n.has(keyOf(key));

/** @param {object} [values] */
export function say(key, values) {
  const template = houseWord(key) ?? game.i18n.localize(keyOf(key));
  return values ? resolver.fill(template, values, language()) : template;
}

export const named = ({ names }) => names[language()] || names.en;
export const signed = (value) => resolver.fill("{value:+}", { value }, language());
export const refusalOf = ({ id, values }) => say(`refusals.${id}`, values);

/** Who does what, and to whom. An attack names no `action`. */
export function versusOf({ action = "attack", attacker, defender, weapon }) {
  if (action === "attack") return say("ui.versus", { attacker, defender, weapon });
  const title = say(weapon ? "ui.acts-with" : "ui.acts", { actor: attacker, action: say(`action-names.${action}`), item: weapon });
  return defender ? say("ui.on-target", { title, targets: defender }) : title;
}

/** An outcome is a row of a table, or has a word, or is a number. */
export function outcomeOf(rules, outcome) {
  const key = outcome === "miss" ? "ui.miss" : `outcomes.${outcome}`;
  if (hasWord(key)) return say(key);
  const rows = [...rules.wounds, ...Object.values(rules).filter(Array.isArray).flat()];
  const row = rows.find(({ id, names }) => names && id === outcome);
  if (row) return named(row);
  return hasWord("outcomes.other") ? say("outcomes.other", { outcome }) : outcome;
}

/** A notification is HTML. */
export function notify(text) {
  ui.notifications.warn(text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`));
}

/** @param {object} [values] */
export function warn(key, values) {
  notify(say(`foundry.${key}`, values));
}

export const templatePath = (name) => `${description.folder}/${name}.hbs`;
