// The rules in force: the active campaign module's, or the stock ones.
import description from "./description.mjs";
import { language, useWords, warn } from "./words.mjs";

let campaignRules = null;

export const rules = () => campaignRules ?? description.rules[language()];

export function campaigns() {
  return game.modules.filter((module) => module.active && module.flags["vttbridge"]?.["game"] === description.game);
}

/** Of several, none until the GM has picked: a guess would change the sums unseen. */
export function campaign() {
  const active = campaigns();
  return active.length === 1 ? active[0] : active.find(({ id }) => id === game.settings.get(description.id, "campaign"));
}

/**
 * The campaign's packs of one kind of document.
 * @returns {any[]}
 */
export const packsOf = (documentName) => game.packs.filter((pack) => pack.metadata.packageName === campaign()?.id && pack.documentName === documentName);

/** What a name is stored in, whoever types its score. */
export const campaignLanguage = () => campaign()?.flags["vttbridge"]?.["language"] ?? language();

export async function loadRules() {
  const module = campaign();
  if (!module) {
    if (campaigns().length && game.user.isGM) warn("pick-campaign");
    return;
  }
  const { format, rules: file } = /** @type {any} */ (module.flags).vttbridge;
  const path = foundry.utils.getRoute(`modules/${module.id}/${file}`);
  // A rebuild keeps the address, so the browser must ask again.
  const read = await foundry.utils.fetchJsonWithTimeout(path, { cache: "no-cache" }).catch(() => null);
  if (format === description.format && read?.["program"]?.version === description.rules[language()].program.version) campaignRules = read;
  else warn("unreadable-rules");
  useWords(rules().house?.words ?? {});
}
