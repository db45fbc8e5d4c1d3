// The screen as a whole: the turn bar, and three panels, of which a phone shows one side at a time.

import { useLayoutEffect, useState } from "preact/hooks";
import { isOverruled } from "../model/changes";
import { SIDES } from "../model/events";
import { isAble } from "../model/fighters";
import { dueStarts } from "../model/moments";
import { lookOf, sceneOf } from "../model/players";
import { type Fight, fighterAt, present } from "../model/state";
import { inOrder, phasesOf, whoseTurn } from "../model/turns";
import { page } from "../page";
import { dueInitiative, next, rollInitiative, runStarts } from "../store/commands";
import { desk, redoKeepingDice, undoKeepingDice } from "../store/draft";
import { justRewritten } from "../store/rewrites";
import { act, session } from "../store/session";
import { say } from "../words";
import { AttackPanel } from "./attack";
import { CastDialog } from "./cast";
import { Button, Dialog, Problem } from "./controls";
import { earlierFights, FightsDialog } from "./fights";
import { Journal, Summary } from "./journal";
import { Declarations, declarable } from "./options";
import { Outcome } from "./outcome";
import { openPlayers } from "./players";
import { RandomTables } from "./random-tables";
import { Roster } from "./roster";
import { Saving } from "./saving";
import { FighterDialog } from "./sheet";

const RECENT_NOTES = 5;

function TurnBar({ fight }: { fight: Fight }) {
  const phases = phasesOf(fight);
  return (
    <div id="turn-bar">
      <p id="turn" role="status">
        <span id="round">
          {say("live.round", fight)}
          {phases > 1 && ` · ${say("live.phase", { phase: fight.phase, phases })}`}
        </span>{" "}
        <b id="up">{whoseTurn(fight)?.name}</b>
      </p>
      <Button
        id="undo"
        label={say("live.undo")}
        isOff={!session.standing.length && !session.canGoBack}
        onClick={undoKeepingDice}
      >
        ↶
      </Button>
      <Button
        id="redo"
        label={say("live.redo")}
        isOff={!session.undone.length && !session.canGoOn}
        onClick={redoKeepingDice}
      >
        ↷
      </Button>
      <Button id="next" class="main" isOff={!present(fight).length} onClick={next}>
        {say("live.next")}
      </Button>
    </div>
  );
}

/** Says so once a whole side is down. */
function Beaten({ fight }: { fight: Fight }) {
  const beaten = SIDES.filter((side) => {
    const members = present(fight).filter((one) => one.side === side);
    return members.length > 0 && members.every((one) => lookOf(one) === "down");
  });
  const condition = say("live.look-down").toLowerCase();
  return (
    <p id="beaten" role="status">
      {beaten.map((side) => say("live.afflicted", { name: say(`live.side-${side}`), condition })).join(" ")}
    </p>
  );
}

function Overruled() {
  const names = page.characters.flatMap(({ id, name }) =>
    justRewritten.has(id) && isOverruled(id, session.changes) ? [name] : [],
  );
  return names.length ? (
    <p id="overruled" class="note">
      {say("live.overruled", { names })}
    </p>
  ) : null;
}

function Minutes({ fight }: { fight: Fight }) {
  const left = present(fight).flatMap(({ conditions }) => conditions.flatMap(({ minutes }) => minutes ?? []));
  const counts = left.length ? [...new Set([1, Math.ceil(Math.min(...left))])] : [];
  return (
    <div class="row" id="minutes">
      {counts.map((count, slot) => (
        <Button key={slot} onClick={() => act({ type: "minutes", count })}>
          {say("live.let-pass", { count })}
        </Button>
      ))}
    </div>
  );
}

function RoundDialog({ fight, onClose }: { fight: Fight; onClose(): void }) {
  return (
    <Dialog title={say("live.this-round")} onClose={onClose}>
      <div class="columns">
        {inOrder(fight)
          .filter(isAble)
          .map((fighter, place) => (
            <Declarations key={fighter.key} fighter={fighter} prefix={`round-${place}`} />
          ))}
      </div>
    </Dialog>
  );
}

export function App() {
  const { fight, isSaved } = session;
  const onDesk = desk();
  const { plan } = onDesk;
  const [tab, setTab] = useState(plan ? "attack" : "fighters");
  // A dialog's name, or a fighter's key.
  const [opened, open] = useState("");
  const [problem, setProblem] = useState("");
  const onClose = () => open("");
  const fighter = fighterAt(fight, opened);
  const waiting = fight.results.filter(({ waits }) => waits).length;
  const up = whoseTurn(fight)?.key;
  useLayoutEffect(() => {
    const list = document.getElementById("fighters");
    if (list && list.scrollHeight > list.clientHeight)
      list.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [up]);
  // A new fight begins with its list, where fighters are added.
  useLayoutEffect(() => setTab(plan ? "attack" : "fighters"), [session.id]);
  return (
    <div class={`showing-${tab}`}>
      <div id="top">
        <TurnBar fight={fight} />
        <div id="tabs">
          {["fighters", "attack"].map((id) => (
            <button key={id} type="button" id={`tab-${id}`} aria-pressed={tab === id} onClick={() => setTab(id)}>
              {say(id === "attack" ? "ui.attack" : "live.fighters")}
              {id === "attack" && waiting > 0 && (
                <span class="tag warning">{say("live.to-apply", { count: waiting })}</span>
              )}
            </button>
          ))}
        </div>
        <div id="tools">
          {declarable.length > 0 && plan && (
            <Button id="show-round" onClick={() => open("round")}>
              {say("live.declare")}
            </Button>
          )}
          {page.randomTables.length > 0 && (
            <Button id="show-tables" onClick={() => open("tables")}>
              {say("live.roll-tables")}
            </Button>
          )}
          <Button id="show-log" onClick={() => open("log")}>
            {say("live.log")}
          </Button>
          <Button id="show-players" onClick={() => setProblem(openPlayers(sceneOf(fight)) ? "" : say("live.blocked"))}>
            {say("live.players-view")}
          </Button>
          <Button id="show-fights" onClick={() => open("fights")}>
            {say("live.fights")}
          </Button>
        </div>
      </div>
      <Saving />
      {!isSaved && <Problem id="not-saved" text={say("live.not-saved")} />}
      <Problem text={problem} />
      <Overruled />
      <div id="panels">
        <section id="list" class="panel">
          <div class="heading">
            <h2>{say("live.fighters")}</h2>
            <Button id="add" class={plan ? "" : "main"} onClick={() => open("cast")}>
              + {say("live.add")}
            </Button>
            <Button id="roll-initiative" isOff={!dueInitiative().length} onClick={() => setProblem(rollInitiative())}>
              {say("live.roll-initiative")}
            </Button>
          </div>
          <Roster fight={fight} onOpen={open} />
          {!plan && <p class="empty">{say("live.need-two")}</p>}
          {!fight.fighters.length && earlierFights().length > 0 && (
            <Button id="resume" onClick={() => open("fights")}>
              {say("live.resume")}
            </Button>
          )}
          <Minutes fight={fight} />
        </section>
        <section id="attack" class="panel">
          <h2>{plan?.setup.action ? say(`action-names.${plan.setup.action}`) : say("ui.attack")}</h2>
          {plan ? <AttackPanel fight={onDesk.fight} plan={plan} /> : <p class="empty">{say("live.need-two")}</p>}
        </section>
        <section id="outcome" class="panel">
          <h2>{say("ui.outcome")}</h2>
          <Beaten fight={fight} />
          {dueStarts(fight).length > 0 && present(fight).every(({ initiative }) => initiative !== null) && (
            <Button id="run-starts" onClick={runStarts}>
              {say("live.rules-due")}
            </Button>
          )}
          <Outcome fight={fight} desk={onDesk} />
          <Journal notes={fight.journal.slice(-RECENT_NOTES)} />
        </section>
      </div>
      <p class="unseen" role="status">
        {fight.journal.at(-1)?.text}
      </p>
      {fighter && <FighterDialog key={fighter.key} {...{ fighter, onClose }} round={fight.round} />}
      {opened === "cast" && <CastDialog {...{ fight, onClose }} />}
      {opened === "fights" && <FightsDialog {...{ fight, onClose }} />}
      {opened === "tables" && <RandomTables onClose={onClose} />}
      {opened === "round" && <RoundDialog {...{ fight, onClose }} />}
      {opened === "log" && (
        <Dialog title={say("live.log")} onClose={onClose}>
          <Summary fight={fight} />
          <Journal notes={fight.journal} />
        </Dialog>
      )}
    </div>
  );
}
