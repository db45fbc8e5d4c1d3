// Registers the game's data models, sheets, settings and hooks.
import { ACTOR_TYPE } from "./characters.mjs";
import { showCard, showMarks } from "./chat.mjs";
import { RuledCombatant } from "./combatant.mjs";
import { forgetDeclarations } from "./declarations.mjs";
import description from "./description.mjs";
import { countTopTwice } from "./dice.mjs";
import { settleMarks } from "./harms.mjs";
import { actorModelOf, itemModelOf } from "./models.mjs";
import { endStatuses, followTurn } from "./moments.mjs";
import { bringNotes, moveAllNotes } from "./notes.mjs";
import { registerQueries } from "./queries.mjs";
import { offerRefresh } from "./refresh-menu.mjs";
import { loadRules } from "./rules.mjs";
import { forgetSecrets, isTellingInitiative } from "./secrets.mjs";
import { registerSettings } from "./settings.mjs";
import { CharacterSheet, GearSheet } from "./sheets.mjs";
import { followCondition, registerStatuses } from "./statuses.mjs";
import { showRound } from "./tracker.mjs";
import { templatePath } from "./words.mjs";

let loaded;

Hooks.once("init", () => {
  const { Actor: actors, Item: items } = description.types;
  for (const type in actors) CONFIG.Actor.dataModels[type] = actorModelOf(actors[type]);
  for (const type in items) CONFIG.Item.dataModels[type] = itemModelOf(items[type]);
  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = (types) => ({ types: Object.keys(types), makeDefault: true, label: "VTTBRIDGE.foundry.sheet" });
  DocumentSheetConfig.registerSheet(foundry.documents.Actor, description.id, /** @type {any} */ (CharacterSheet), sheet(actors));
  DocumentSheetConfig.registerSheet(foundry.documents.Item, description.id, /** @type {any} */ (GearSheet), sheet(items));
  CONFIG.Actor.trackableAttributes = { [ACTOR_TYPE]: { bar: ["health"], value: [] } };
  CONFIG.Combatant.documentClass = RuledCombatant;
  Object.assign(foundry.dice.terms.Die.MODIFIERS, { top: countTopTwice });
  registerSettings();
  registerQueries();
  foundry.applications.handlebars.loadTemplates({ "vb-control": templatePath("control"), "vb-panel": templatePath("panel") });
});

Hooks.once("ready", async () => {
  loaded = loadRules();
  await loaded;
  registerStatuses();
  // Foundry waits for no hook, so bars may have been drawn under the stock rules.
  for (const token of canvas.tokens?.placeables ?? []) {
    // v14 keeps a bar's values on the token's document.
    token.document.reset();
    token.renderFlags.set({ refreshBars: true });
  }
  await moveAllNotes();
  await offerRefresh();
});

const ready = new Promise((resolve) => Hooks.once("ready", () => resolve(loaded)));

Hooks.on("renderChatMessageHTML", (message, html) => {
  ready.then(() => showCard(message, html));
});
Hooks.on("preUpdateActor", settleMarks);
Hooks.on("updateActor", showMarks);

// Wounds, gear and effects can each put a character out. The user's id is the last argument of each hook.
for (const hook of ["createActor", "updateActor", ...["Item", "ActiveEffect"].flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`])]) {
  Hooks.on(/** @type {any} */ (hook), (changed, ...rest) => followCondition(changed, rest.at(-1)));
}

Hooks.on("createToken", (token, options, userId) => void (token.actor && followCondition(token.actor, userId)));
Hooks.on("createActor", (actor) => void bringNotes(actor));
Hooks.on("preCreateChatMessage", (message) => !isTellingInitiative(message));
Hooks.on("deleteChatMessage", (message) => void forgetSecrets(message));
Hooks.on("deleteCombat", (combat) => void Promise.all([forgetDeclarations(combat), endStatuses(combat.combatants.contents)]));
Hooks.on("combatTurnChange", /** @type {any} */ (followTurn));

// Our scene is stored as v13's, and v14 cannot show one that has no Level.
Hooks.on("preCreateScene", (/** @type {any} */ scene) => {
  if (game.release.generation < 14 || !scene.flags.vttbridge?.isPlain || scene.toObject().levels?.length) return;
  scene.updateSource({ levels: [{ _id: "defaultLevel0000", name: scene.name }] });
});

Hooks.on("renderCombatTracker", (tracker, html) => {
  ready.then(() => showRound(tracker.viewed, html));
});

/** The tracker counts reserves from the cards. */
function recount(message) {
  const { used = {}, turn } = message.flags.vttbridge?.card ?? {};
  if (turn || Object.keys(used).length) ui.combat.render();
}
Hooks.on("createChatMessage", recount);
Hooks.on("deleteChatMessage", recount);
