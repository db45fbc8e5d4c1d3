// The players' window. It has no script and no data: the GM's page draws a scene in it.
import { render } from "preact";
import type { Scene } from "../model/players";
import { page } from "../page";
import { say } from "../words";
import { Portrait } from "./badges";

let shown: Window | null = null;
const ROWS_IN_ONE_COLUMN = 9;

function Stage({ round, fighters }: Scene) {
  const columns = Math.ceil(Math.sqrt(fighters.length / ROWS_IN_ONE_COLUMN)) || 1;
  return (
    <main id="stage" style={`--columns: ${columns}; --rows: ${Math.ceil(fighters.length / columns) || 1}`}>
      <h1>
        {page.title} · {say("live.round", { round })}
      </h1>
      <ol>
        {fighters.map(({ name, portrait, side, look, statuses, isUp }) => (
          <li class={`${side} ${look}`} aria-current={isUp}>
            <Portrait {...{ name, portrait, side }} />
            <b>{name}</b>
            {statuses.map((status) => (
              <span key={status} class="tag warning">
                {status}
              </span>
            ))}
            <span class="look">{say(`live.look-${look}`)}</span>
          </li>
        ))}
      </ol>
    </main>
  );
}

export function showPlayers(scene: Scene): void {
  if (!shown || shown.closed) return;
  render(<Stage {...scene} />, shown.document.body);
  shown.document.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

/** False where the browser blocks the window. */
export function openPlayers(scene: Scene): boolean {
  if (!shown || shown.closed) {
    shown = window.open("", "_blank", "popup,width=900,height=720");
    if (!shown) return false;
    const { document: stage } = shown;
    stage.write("<!doctype html><meta name=viewport content='width=device-width'><body>");
    stage.close();
    stage.documentElement.lang = page.language;
    stage.title = say("live.players-view");
    for (const style of document.querySelectorAll("head style")) stage.head.append(style.cloneNode(true));
  }
  showPlayers(scene);
  shown.focus();
  return true;
}

// Left open, it would go on showing a fight that has moved on.
addEventListener("pagehide", () => shown?.close());
