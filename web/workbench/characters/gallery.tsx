// Every character, as a card.

import { useState } from "preact/hooks";
import { shelvesOf } from "../../shared/shelves";
import { useGet } from "../asking";
import { link } from "../bench";
import { unsaved } from "../drafts";
import { Button, PageHead, Search, Waiting } from "../parts/controls";
import { Orphans } from "../parts/orphans";
import { pictureAddress } from "../parts/picture-field";
import { message, plain, plural } from "../words";
import { Naming } from "./naming";

interface Card {
  id: string;
  name: string;
  role: string;
  concept: string;
  keywords: string;
  shelf: string;
  count: number;
  wounds: string;
  hasPortrait: boolean;
  isWithheld: boolean;
}

// How many more cards are drawn at a time.
const BATCH = 60;
// It outlives a visit to one of the characters found.
let lastSearch = "";

export function Gallery() {
  const { answer, faults } = useGet<{ characters: Card[] }>("/api/characters");
  const [search, setSearch] = useState(lastSearch);
  const [shelf, setShelf] = useState("");
  const [adding, setAdding] = useState("");
  lastSearch = search;
  const all = answer?.characters ?? [];
  const words = plain(search).split(/\s+/).filter(Boolean);
  const shelves = shelvesOf(all);
  const found = all.filter((one) => (!shelf || one.shelf === shelf) && holds(plain(one.keywords), words));
  const edited = unsaved("characters").map((name) => name.slice("characters/".length));
  const groups = [
    { role: "pc", title: message("Player characters"), add: message("New player character") },
    { role: "npc", title: message("Non-player characters"), add: message("New NPC") },
  ];
  return (
    <>
      <PageHead title={message("Characters")}>
        <Search value={search} onInput={setSearch} />
        {shelves.length > 1 && (
          <select
            id="shelf"
            aria-label={message("Show only")}
            value={shelf}
            onChange={(event) => setShelf(event.currentTarget.value)}
          >
            <option value="">{message("Everyone")}</option>
            {shelves.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </select>
        )}
      </PageHead>
      {answer && <Orphans page="characters" known={all.map(({ id }) => id)} />}
      {!answer && <Waiting faults={faults} />}
      {answer &&
        groups.map(({ role, title, add }) => (
          <section key={role} class="stack">
            <header class="page-head">
              <h2>{title}</h2>
              <Button id={`add-${role}`} icon="plus" onPress={() => setAdding(role)}>
                {add}
              </Button>
            </header>
            <Cards
              cards={found.filter((one) => one.role === role)}
              edited={edited}
              none={words.length || shelf ? message("Nobody here matches your search.") : message("Nobody here yet.")}
            />
            {adding === role && <Naming title={add} like={{ role }} onClose={() => setAdding("")} />}
          </section>
        ))}
    </>
  );
}

const holds = (text: string, words: string[]) => words.every((word) => text.includes(word));

function Cards({ cards, edited, none }: { cards: Card[]; edited: string[]; none: string }) {
  const [most, setMost] = useState(BATCH);
  if (!cards.length) return <p class="empty">{none}</p>;
  const shown = cards.filter((card, at) => at < most || edited.includes(card.id));
  return (
    <>
      <ul class="cast">
        {shown.map((card) => (
          <li key={card.id}>
            <a href={link("characters", card.id)}>
              <Face card={card} />
              <span class="who">
                <strong>{card.name}</strong>
                {card.concept && <span class="hint">{card.concept}</span>}
                <span class="actions">
                  {card.count > 1 && <span class="badge">× {card.count}</span>}
                  {card.isWithheld && <span class="badge">{message("Not shown to players")}</span>}
                  {card.wounds && <span class="badge hurt">{card.wounds}</span>}
                </span>
              </span>
              {edited.includes(card.id) && <span class="edited" role="img" aria-label={message("Unsaved changes")} />}
            </a>
          </li>
        ))}
      </ul>
      {shown.length < cards.length && (
        <Button onPress={() => setMost(most + BATCH * 4)}>
          {plural("Show more ({count} left)", "Show more ({count} left)", cards.length - shown.length)}
        </Button>
      )}
    </>
  );
}

function Face({ card }: { card: Card }) {
  if (card.hasPortrait) return <img class="face" alt="" loading="lazy" src={pictureAddress({ portrait: card.id })} />;
  const hue = [...card.id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return (
    <span class="face" aria-hidden="true" style={{ background: `hsl(${hue} 32% 32%)` }}>
      {card.name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase()}
    </span>
  );
}
