// The GM's settings.
import description from "./description.mjs";
import { RefreshMenu } from "./refresh-menu.mjs";
import { campaigns } from "./rules.mjs";

export function registerSettings() {
  const active = campaigns();
  game.settings.register(description.id, "campaign", {
    name: "VTTBRIDGE.foundry.campaign",
    hint: "VTTBRIDGE.foundry.campaign-hint",
    scope: "world",
    config: active.length > 1,
    type: String,
    choices: { "": "VTTBRIDGE.foundry.stock-rules", ...Object.fromEntries(active.map(({ id, title }) => [id, title])) },
    default: "",
    requiresReload: true,
  });
  game.settings.register(description.id, "secretRatio", {
    name: "VTTBRIDGE.foundry.secret",
    hint: "VTTBRIDGE.foundry.secret-hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register(description.id, "offered", { scope: "world", config: false, type: String, default: "" });
  game.settings.registerMenu(description.id, "refresh", {
    name: "VTTBRIDGE.foundry.refresh",
    label: "VTTBRIDGE.foundry.refresh",
    hint: "VTTBRIDGE.foundry.refresh-hint",
    icon: "fa-solid fa-rotate",
    type: RefreshMenu,
    restricted: true,
  });
}
