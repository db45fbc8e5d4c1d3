// A module's packs, the world's own, and the journals of the world.
import { Actor, collection, Item, server } from "./documents.js";
import { copy, fail, merge, only, strict } from "./strict.js";

server.packs ??= {};

const plain = (source) => strict({ flags: copy(source.flags), toObject: () => copy(source) });

function modulePack(packageName, { name, type, documents }) {
  const made = { Actor: (source) => new Actor(source), Item: (source) => new Item(source) }[type] ?? plain;
  return strict({ metadata: { packageName, name }, documentName: type, getDocuments: async () => documents.map(made) });
}

/** Only a GM may use it. */
function worldPack(name) {
  const stored = server.packs[name];
  const asGM =
    (work) =>
    async (...given) => {
      if (!game.user.isGM) fail(`${game.user.id} may not use the pack ${name}`);
      await new Promise((resolve) => setTimeout(resolve, server.latency));
      return work(...given);
    };
  const entryOf = (id) =>
    strict({
      flags: copy(stored.entries[id].flags),
      update: asGM((changes) => void merge(stored.entries[id], copy(changes))),
      delete: asGM(() => void delete stored.entries[id]),
    });
  function create(data, options) {
    only(data, ["_id", "name", "pages", "flags"]);
    if (options.pack !== name || !options.keepId || !/^[A-Za-z0-9]{16}$/.test(data._id)) fail("not into the pack");
    if (data._id in stored.entries) fail(`the id ${data._id} is taken`);
    stored.entries[data._id] = copy(data);
  }
  return strict({
    collection: name,
    locked: false,
    index: { has: (id) => id in stored.entries },
    documentClass: { create: asGM(create) },
    getDocument: asGM(entryOf),
    configure: asGM((settings) => void Object.assign(stored, settings)),
  });
}

export function packsOf(modules) {
  const packs = modules.flatMap(({ id, packs }) => packs.map((pack) => modulePack(id, pack)));
  return strict({ filter: (test) => packs.filter(test), get: (name) => server.packs[name] && worldPack(name) });
}

export const CompendiumCollection = {
  async createCompendium({ name, ...rest }) {
    only(rest, ["label", "type"]);
    if (!game.user.isGM || server.packs[`world.${name}`]) fail(`the pack ${name} cannot be made`);
    server.packs[`world.${name}`] = { entries: {} };
  },
};

export function journalOf({ _id: id, name, pages }) {
  const pageOf = ({ text }) => strict({ text, update: async (changes) => void Object.assign(text, changes.text) });
  return strict({ id, name, pages: collection(pages.map(pageOf)) });
}
