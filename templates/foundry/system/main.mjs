// Registers the game's data models and sheets.
import description from "./description.mjs";
import { modelOf } from "./models.mjs";
import { CharacterSheet, GearSheet } from "./sheets.mjs";

Hooks.once("init", () => {
  for (const [name, sheet] of [["Actor", CharacterSheet], ["Item", GearSheet]]) {
    const types = description.types[name];
    for (const [type, fields] of Object.entries(types)) CONFIG[name].dataModels[type] = modelOf(fields);
    foundry.applications.apps.DocumentSheetConfig.registerSheet(foundry.documents[name], description.id, sheet, {
      types: Object.keys(types),
      makeDefault: true,
      label: "VTTBRIDGE.foundry.sheet",
    });
  }
});
