// The first page: a new campaign, a sample, or one opened before.

import { useEffect, useState } from "preact/hooks";
import { post, upload } from "../api";
import { useGet } from "../asking";
import { bench, go, link, refresh } from "../bench";
import { Questions, USUAL_SHAPE } from "../game/questions";
import { earlyFiles, importFiles, isPack } from "../import/staging";
import { Button, Field, FileButton, Waiting } from "../parts/controls";
import { FolderPicker, type Listing } from "../parts/folder-picker";
import { Shortcut } from "../parts/shortcut";
import { language, message } from "../words";

// No game has this id.
const ASKED = "?";

type Folder = Listing["folders"][number];

interface Start {
  games: { id: string; title: string; subtitle: string; isStock: boolean }[];
  recent: Folder[];
  offered: Folder | null;
  documents: string;
}

async function enter(path: string, body: object, used?: File): Promise<void> {
  const from = location.hash;
  await post(path, body);
  await refresh();
  // The news may have shown the campaign already, and the GM may have picked one of its pages.
  if (location.hash === from) go("");
  await importFiles(earlyFiles.splice(0).filter((file) => file !== used));
}

export function StartPage() {
  const { answer, faults } = useGet<Start>("/api/start");
  useEffect(() => {
    document.title = "vttbridge";
  }, []);
  return (
    <>
      <header class="hero">
        <img src="/icon.svg" alt="" />
        <h1>vttbridge</h1>
        <p>{message("From your own tables to a printed kit and a virtual tabletop.")}</p>
        {bench.campaign && <a href={link("")}>{message("Back to {title}", { title: bench.campaign.title })}</a>}
      </header>
      {earlyFiles.length > 0 && (
        <p class="banner" role="status">
          {message("Create or open a campaign, and the import will follow: {names}", {
            names: [...new Set(earlyFiles.map(({ name }) => name))].join(", "),
          })}
        </p>
      )}
      {answer ? (
        <div class="ways">
          <NewCampaign start={answer} />
          <div class="stack">
            <Recent start={answer} />
            <Samples start={answer} />
            <Shortcut />
          </div>
        </div>
      ) : (
        <Waiting faults={faults} />
      )}
    </>
  );
}

/** The folder that `open` was given is the campaign's, unless it is a game's. */
function firstPlace({ offered, documents }: Start) {
  return offered && !offered.holds ? { path: offered.path, isHere: true } : { path: documents, isHere: false };
}

function NewCampaign({ start }: { start: Start }) {
  const [where, setWhere] = useState(firstPlace(start));
  const [title, setTitle] = useState(where.isHere ? (start.offered?.name ?? "") : "");
  const [ownGame, setOwnGame] = useState(start.offered?.holds === "game" ? start.offered.path : "");
  const [game, setGame] = useState(ownGame || start.games[0].id);
  const [chosenLanguage, setLanguage] = useState("");
  const [picking, setPicking] = useState<"place" | "game" | null>(null);
  const [shape, setShape] = useState(USUAL_SHAPE);
  const pack = earlyFiles.find(isPack);
  const games = [
    ...start.games,
    { id: ASKED, title: message("A new game"), subtitle: message("From a few questions, with no formula") },
    ...(ownGame ? [{ id: ownGame, title: message("My own game"), subtitle: ownGame }] : []),
  ];
  const paper = /-(US|CA)$/.test(navigator.language) ? "letter" : "a4";
  async function create() {
    const made = pack ? { pack: (await upload(pack, pack.name)).id } : game === ASKED ? { shape } : {};
    const named = title || (pack?.name.slice(0, -".zip".length) ?? "");
    await enter(
      "/api/create",
      { ...where, title: named, game, paper, language: chosenLanguage || language, ...made },
      pack,
    );
  }

  function pick({ path }: Listing) {
    if (picking === "game") {
      setOwnGame(path);
      setGame(path);
    } else setWhere({ path, isHere: false });
    setPicking(null);
  }

  return (
    <section class="card">
      <h2>{message("New campaign")}</h2>
      <div class="title-and-language">
        <Field label={message("Title")}>
          {(control) => (
            <input
              {...control}
              name="title"
              maxLength={60}
              value={title}
              onInput={(event) => setTitle(event.currentTarget.value)}
              onKeyDown={(event) => event.key === "Enter" && document.getElementById("create")?.click()}
            />
          )}
        </Field>
        <Field label={message("Language")}>
          {(control) => (
            <select
              {...control}
              value={chosenLanguage || language}
              onChange={(event) => setLanguage(event.currentTarget.value)}
            >
              <option value="fr">Français</option>
              <option value="en">English</option>
            </select>
          )}
        </Field>
      </div>
      {pack && <p>{message("It will start from the pack {name}.", { name: pack.name })}</p>}
      <fieldset hidden={Boolean(pack)}>
        <legend>{message("Game")}</legend>
        <div class="games">
          {games.map(({ id, title, subtitle }) => (
            <label key={id}>
              <input type="radio" name="game" value={id} checked={game === id} onChange={() => setGame(id)} />
              <span>
                <strong>{title}</strong>
                <small class="hint">{subtitle}</small>
              </span>
            </label>
          ))}
        </div>
        {game === ASKED && <Questions shape={shape} onChange={setShape} />}
        <div class="actions">
          <Button kind="quiet" icon="folder" onPress={() => setPicking("game")}>
            {message("A game of my own…")}
          </Button>
          <FileButton accept=".zip" onFiles={importFiles}>
            {message("Open a pack…")}
          </FileButton>
        </div>
      </fieldset>
      <fieldset>
        <legend>{message("Folder")}</legend>
        <div class="place">
          <code>{where.path}</code>
          <Button onPress={() => setPicking("place")}>{message("Change…")}</Button>
        </div>
        <label class="tick">
          <input
            type="checkbox"
            checked={!where.isHere}
            onChange={() => setWhere({ ...where, isHere: !where.isHere })}
          />
          {message("Make a new folder there, named after the campaign")}
        </label>
      </fieldset>
      <Button kind="main" id="create" icon="plus" onPress={create}>
        {message("Create the campaign")}
      </Button>
      {picking && (
        <FolderPicker
          title={picking === "game" ? message("The game’s folder") : message("Where to keep the campaign")}
          onPick={pick}
          onClose={() => setPicking(null)}
        />
      )}
    </section>
  );
}

function Recent({ start }: { start: Start }) {
  const [isPicking, setPicking] = useState(false);
  const open = ({ path }: { path: string }) => enter("/api/open", { path });
  return (
    <section class="card recent">
      <h2>{message("Your campaigns")}</h2>
      {start.recent.map((folder) => (
        <Button key={folder.path} kind="quiet" icon="folder" onPress={() => open(folder)}>
          <span>
            <strong>{folder.name}</strong>
            <small class="hint">{folder.path}</small>
          </span>
        </Button>
      ))}
      <Button onPress={() => setPicking(true)}>{message("Open a folder…")}</Button>
      {isPicking && <FolderPicker title={message("Open a campaign")} onPick={open} onClose={() => setPicking(false)} />}
    </section>
  );
}

function Samples({ start }: { start: Start }) {
  function sample({ id, title }: Start["games"][number]) {
    const named = message("{game} sample", { game: title });
    return enter("/api/create", { ...firstPlace(start), title: named, game: id, language, isSample: true });
  }
  return (
    <section class="card">
      <h2>{message("Try a sample")}</h2>
      <p class="lead">{message("A small campaign of your own to play with: four characters and an ambush.")}</p>
      <div class="actions">
        {start.games
          .filter((game) => game.isStock)
          .map((game) => (
            <Button key={game.id} id={`sample-${game.id}`} icon="play" onPress={() => sample(game)}>
              {game.title}
            </Button>
          ))}
      </div>
    </section>
  );
}
