// Starts the fight screen.
import { render } from "preact";
import { sceneOf } from "./model/players";
import { page } from "./page";
import { startSearch } from "./search";
import { loadEncounter, next } from "./store/commands";
import { redoKeepingDice, undoKeepingDice, watchDraft } from "./store/draft";
import { session, watch } from "./store/session";
import { saveSoon, startSync } from "./store/sync";
import { App } from "./view/app";
import { showPlayers } from "./view/players";
import { ignoreRepeats } from "./view/repeats";

function shortcut(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).closest("input:not([type=radio], [type=checkbox]), select, dialog");
  if (isTyping || event.altKey || event.repeat) return;
  const keys =
    (event.ctrlKey || event.metaKey ? "ctrl " : "") + (event.shiftKey ? "shift " : "") + event.key.toLowerCase();
  const action = { n: next, "ctrl z": undoKeepingDice, "ctrl y": redoKeepingDice, "ctrl shift z": redoKeepingDice }[
    keys
  ];
  if (!action) return;
  event.preventDefault();
  action();
}

/** The workbench names one in the address. It is taken out, so that a reload does not add the foes again. */
function loadAskedEncounter(): void {
  const id = new URLSearchParams(location.hash.slice(1)).get("encounter");
  const asked = page.encounters.find((one) => one.id === id);
  if (!asked) return;
  history.replaceState(null, "", location.pathname + location.search);
  loadEncounter(asked);
}

function startFight(root: HTMLElement): void {
  let isDue = false;
  function draw() {
    isDue = false;
    render(<App />, root);
    showPlayers(sceneOf(session.fight));
    saveSoon();
  }
  // One action may change both the log and the draft, which must be drawn together.
  function drawSoon() {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  }
  watch(drawSoon);
  watchDraft(drawSoon);
  startSync(drawSoon);
  ignoreRepeats();
  addEventListener("keydown", shortcut);
  loadAskedEncounter();
  draw();
}

startSearch();
const root = document.getElementById("fight");
if (root) startFight(root);
