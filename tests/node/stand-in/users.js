// Users, and their queries, which go to one user's client alone.
import { server } from "./documents.js";
import { copy, fail, only, strict } from "./strict.js";

server.pages ??= [];
server.pages.push(window);

const pageOf = (id) => server.pages.find((page) => page.game?.user?.id === id);

export function userOf(id, more = {}) {
  async function query(name, data, options) {
    only(options, ["timeout"]);
    const page = pageOf(id) ?? fail(`${id} is not connected`);
    await new Promise((resolve) => setTimeout(resolve, server.latency));
    server.queries.push({ to: id, name, data: copy(data) });
    return page.CONFIG.queries[name](page.JSON.parse(JSON.stringify(data)));
  }
  return strict({ id, name: id, isGM: id === "gm", active: Boolean(pageOf(id)), query, ...more });
}

export const users = strict({
  get: (id) => userOf(id),
  find: (test) => ["gm", "ann", "bob", "cat"].map((id) => userOf(id)).find(test),
  get activeGM() {
    return pageOf("gm") ? userOf("gm") : null;
  },
});
