// The frame around every page.

import type { JSX } from "preact";
import { post } from "./api";
import { bench, chooseLanguage, link, place } from "./bench";
import { unsaved } from "./drafts";
import { AdditionsPage } from "./pages/additions";
import { CharactersPage } from "./pages/characters";
import { DowntimePage } from "./pages/downtime";
import { EncountersPage } from "./pages/encounters";
import { FaultsPage } from "./pages/faults";
import { GamePage } from "./pages/game";
import { GearPage } from "./pages/gear";
import { HistoryPage } from "./pages/history";
import { HomePage } from "./pages/home";
import { ImportPage } from "./pages/import";
import { LookPage } from "./pages/look";
import { OutputPage } from "./pages/output";
import { PlayersPage } from "./pages/players";
import { RulesPage } from "./pages/rules";
import { SharePage } from "./pages/share";
import { StartPage } from "./pages/start";
import { Conflict } from "./parts/conflict";
import { Button } from "./parts/controls";
import { Icon, type IconName } from "./parts/icons";
import { Notice } from "./parts/notice";
import type { OpenCampaign } from "./replies";
import { language, message } from "./words";

interface Page {
  id: string;
  icon: IconName;
  title: string;
  view: JSX.Element;
  count?: number;
  /** It can be used while the campaign has an error. */
  isAlwaysOpen?: boolean;
  /** Another page leads to it. */
  isUnlisted?: boolean;
}

function pagesOf({ contents, errors, warnings }: OpenCampaign): Page[] {
  return [
    { id: "", icon: "home", title: message("Overview"), view: <HomePage /> },
    { id: "import", icon: "import", title: message("Import"), view: <ImportPage />, isAlwaysOpen: true },
    {
      id: "weapons",
      icon: "weapons",
      title: message("Weapons"),
      view: <GearPage table="weapons" />,
      count: contents?.weapons,
    },
    {
      id: "armour",
      icon: "armour",
      title: message("Armour"),
      view: <GearPage table="armour" />,
      count: contents?.armour,
    },
    ...[...(contents?.kinds ?? []), ...(contents?.tables ?? [])].map(
      (kind): Page => ({
        id: `kind-${kind.id}`,
        icon: "kinds",
        title: kind.title,
        view: <GearPage table={kind.id} kind={kind} />,
        count: kind.count,
        isUnlisted: contents?.tables.includes(kind),
      }),
    ),
    {
      id: "characters",
      icon: "characters",
      title: message("Characters"),
      view: <CharactersPage />,
      count: contents?.characters,
    },
    { id: "downtime", icon: "downtime", title: message("Between evenings"), view: <DowntimePage /> },
    { id: "rules", icon: "rules", title: message("Rules"), view: <RulesPage /> },
    { id: "additions", icon: "plus", title: message("Fields, tables, handouts"), view: <AdditionsPage /> },
    { id: "game", icon: "game", title: message("The game"), view: <GamePage /> },
    {
      id: "encounters",
      icon: "encounters",
      title: message("Encounters"),
      view: <EncountersPage />,
      count: contents?.encounters,
    },
    { id: "look", icon: "look", title: message("Title and look"), view: <LookPage /> },
    { id: "players", icon: "players", title: message("What players get"), view: <PlayersPage />, isAlwaysOpen: true },
    { id: "output", icon: "output", title: message("Print and play"), view: <OutputPage /> },
    { id: "share", icon: "upload", title: message("Share"), view: <SharePage />, isAlwaysOpen: true },
    {
      id: "faults",
      icon: "alert",
      title: message("Faults"),
      view: <FaultsPage />,
      count: errors + warnings,
      isAlwaysOpen: true,
    },
    { id: "history", icon: "history", title: message("History"), view: <HistoryPage />, isAlwaysOpen: true },
  ];
}

export function App() {
  const { campaign, isClosed, tick } = bench;
  return (
    <>
      {isClosed && (
        <p class="banner closed" role="alert">
          {message("The workbench is closed. Open it again: your unsaved changes are kept in this browser.")}
        </p>
      )}
      {campaign && place()[0] !== "start" ? (
        <Workbench key={campaign.key} campaign={campaign} />
      ) : (
        tick >= 0 && (
          <main class="start" tabIndex={-1}>
            <StartPage />
            <Tools />
          </main>
        )
      )}
      <Notice />
    </>
  );
}

function Workbench({ campaign }: { campaign: OpenCampaign }) {
  const pages = pagesOf(campaign);
  const asked = pages.find(({ id }) => id === place()[0]) ?? pages[0];
  const shown = campaign.contents || asked.isAlwaysOpen ? asked : pages.find(({ id }) => id === "faults");
  const [conflict] = campaign.conflicts;
  return (
    <div class="workbench">
      <button type="button" class="skip" onClick={() => document.querySelector("main")?.focus()}>
        {message("Skip to the page")}
      </button>
      <aside>
        <a class="brand" href={link("start")} title={message("Open another campaign")}>
          <img src="/icon.svg" alt="" />
          <span>
            <strong>{campaign.title}</strong>
            <small>{campaign.contents?.game}</small>
          </span>
        </a>
        <nav aria-label={message("Campaign")}>
          {pages
            .filter((page) => !page.isUnlisted)
            .map((page) => (
              <a
                key={page.id}
                id={`to-${page.id || "home"}`}
                href={link(page.id)}
                aria-current={page === shown ? "page" : undefined}
                class={campaign.contents || page.isAlwaysOpen ? "" : "waits"}
              >
                <Icon name={page.icon} />
                <span>{page.title}</span>
                {page.id && unsaved(page.id).length > 0 && (
                  <span class="unsaved" role="img" aria-label={message("Unsaved changes")} />
                )}
                {Boolean(page.count) && (
                  <span class={page.id === "faults" && campaign.errors ? "count errors" : "count"}>{page.count}</span>
                )}
              </a>
            ))}
        </nav>
        <Tools />
      </aside>
      <main tabIndex={-1}>
        {conflict && <Conflict key={conflict} rival={conflict} />}
        <div key={shown?.id} class={`page page-${shown?.id || "home"}`}>
          {shown?.view}
        </div>
      </main>
    </div>
  );
}

const Tools = () => (
  <div class="tools">
    <Button kind="quiet" id="language" onPress={() => chooseLanguage(language === "fr" ? "en" : "fr")}>
      <span lang={language === "fr" ? "en" : "fr"}>{language === "fr" ? "English" : "Français"}</span>
    </Button>
    <Button kind="quiet" id="quit" icon="power" onPress={() => post("/api/quit")}>
      {message("Quit")}
    </Button>
  </div>
);
