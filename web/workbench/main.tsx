// Starts the workbench.
import { render } from "preact";
import { takeToken } from "../shared/token";
import { address } from "./api";
import { App } from "./app";
import { followNews, onChange, place, update } from "./bench";

const root = document.body;
const draw = () => render(<App />, root);
let page = place()[0];

onChange(draw);
addEventListener("hashchange", () => {
  const isOtherPage = place()[0] !== page;
  page = place()[0];
  draw();
  if (!isOtherPage) return;
  scrollTo(0, 0);
  root.querySelector("main")?.focus({ preventScroll: true });
});
// Another tab has changed a draft.
addEventListener("storage", () => update());
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
  event.preventDefault();
  document.getElementById("save")?.click();
});
takeToken();
// The fight screen holds the campaign, so it is asked for again, with the token.
if (location.pathname === "/fight") location.replace(address("/fight"));
else followNews();
