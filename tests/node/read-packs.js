// Prints the documents of each pack of a module, as Foundry's own tool reads them. Usage: MODULE_FOLDER
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

const json = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const [folder] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "vttbridge-"));
try {
  const packs = {};
  for (const { name, path } of json(folder, "module.json").packs) {
    const [copy, output] = [join(scratch, name), join(scratch, `${name}-json`)];
    // Opening a pack rewrites its files.
    cpSync(join(folder, path), copy, { recursive: true });
    await extractPack(copy, output, { log: false, transformName: (document) => `${document._id}.json` });
    packs[name] = readdirSync(output).map((file) => json(output, file));
  }
  console.log(JSON.stringify(packs));
} finally {
  rmSync(scratch, { recursive: true });
}
