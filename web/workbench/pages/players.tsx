// Exactly what players get, and where the GM says whom a column or a character is for.
import { useState } from "preact/hooks";
import { useGet } from "../asking";
import { PageHead, Search, Waiting } from "../parts/controls";
import { type Columns, ColumnTable, type Synonym, Synonyms } from "../players/columns";
import { type Share, ShareCard } from "../players/share";
import { message } from "../words";

interface Answer {
  shares: Share[];
  tables: Columns[];
  synonyms: Synonym[];
}

export function PlayersPage() {
  const [search, setSearch] = useState("");
  const { answer, faults } = useGet<Answer>("/api/players", { search });
  return (
    <>
      <PageHead
        title={message("What players get")}
        lead={message("Their sheets, cards and tabletop packs hold this, the rules and the figures, and nothing else.")}
      >
        <Search value={search} onInput={setSearch} />
      </PageHead>
      {!answer && <Waiting faults={faults} />}
      {answer?.shares.map((share) => (
        <ShareCard key={share.table} share={share} />
      ))}
      {answer && answer.tables.length > 0 && (
        <section class="card">
          <div>
            <h2>{message("Columns")}</h2>
            <p class="lead">{message("A column that the game does not know is private until you tick it.")}</p>
          </div>
          {answer.tables.map((table) => (
            <ColumnTable key={table.place + table.table} table={table} />
          ))}
        </section>
      )}
      {answer && <Synonyms synonyms={answer.synonyms} />}
    </>
  );
}
