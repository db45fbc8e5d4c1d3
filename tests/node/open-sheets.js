// Starts a system over the stand-in, then loads, shows and submits each document on stdin.
// Usage: DATA_FOLDER SYSTEM_ID LANGUAGE gm|player
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import Handlebars from "handlebars";
import { install } from "./stand-in.js";

const [data, id, lang, role] = process.argv.slice(2);
const read = (...path) => readFileSync(join(data, ...path), "utf8");
const translations = JSON.parse(read("systems", id, "lang", `${lang}.json`));
const { hooks, sheets } = install({ lang, translations, isGM: role === "gm" });
await import(pathToFileURL(join(data, "systems", id, "main.mjs")));
hooks.init();
Handlebars.registerHelper("localize", (key) => game.i18n.localize(key));

const opened = [];
for (const source of JSON.parse(await text(process.stdin))) {
  const documentName = source.type in CONFIG.Actor.dataModels ? "Actor" : "Item";
  const model = new CONFIG[documentName].dataModels[source.type](source.system, { parent: source });
  const system = JSON.parse(JSON.stringify(model));
  model.prepareDerivedData();
  const items = { contents: (source.items ?? []).map((item) => ({ ...item, id: item._id })) };
  const Sheet = sheets[`${documentName}.${source.type}`];
  const sheet = new Sheet({ document: { documentName, type: source.type, items, toObject: () => ({ ...source, system }) } });
  const context = await sheet._prepareContext({});
  const controls = context.boxes.flatMap((box) => box.rows).flatMap((row) => row.controls);
  // As a browser reports them: an empty text or choice is "", an empty number null.
  const values = controls.map(({ name, value, options, isNumber }) => [
    name,
    options ? options.find((option) => option.selected).value : (value ?? (isNumber ? null : "")),
  ]);
  opened.push({
    system,
    prepared: model,
    html: Handlebars.compile(read(Sheet.PARTS.sheet.template))(context),
    submitted: sheet._processFormData(null, null, { object: Object.fromEntries(values) }).system,
  });
}
console.log(JSON.stringify(opened));
