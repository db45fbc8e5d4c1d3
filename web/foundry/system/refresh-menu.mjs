// @ts-check
// Shows the GM what a refresh from the campaign would change, and offers one when the campaign is newer.
import description from "./description.mjs";
import { isActiveGM } from "./queries.mjs";
import { refresh } from "./refresh.mjs";
import { campaign, rules } from "./rules.mjs";
import { say, templatePath, warn } from "./words.mjs";

const { api } = foundry.applications;

async function refreshNow() {
  if (!game.user.isGM) return;
  if (!campaign()) return warn("no-campaign");
  ui.notifications.info(say("foundry.refreshed", { count: (await refresh(true)).length }));
}

export class RefreshMenu extends api.HandlebarsApplicationMixin(api.ApplicationV2) {
  static DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["vttbridge", "vb-prompt", "themed", "theme-light"],
    position: { width: 460 },
    window: { title: "VTTBRIDGE.foundry.refresh" },
    form: { handler: refreshNow, closeOnSubmit: true },
  };

  static PARTS = { fields: { template: templatePath("prompt") } };

  /** @param {any} options */
  async _prepareContext(options) {
    const lines = await refresh(false);
    const hint = say(lines.length ? "foundry.refresh-hint" : "foundry.up-to-date");
    const words = { heading: campaign()?.title, hint, lines, button: say("foundry.refresh") };
    return { ...(await super._prepareContext(options)), ...words };
  }
}

/** Once for each edition of the campaign's Actors and Items. */
export async function offerRefresh() {
  const { edition } = rules();
  if (!isActiveGM() || !edition || edition === game.settings.get(description.id, "offered")) return;
  await game.settings.set(description.id, "offered", edition);
  if ((await refresh(false)).length) await new RefreshMenu().render({ force: true });
}
