// The saved encounters, and those that are left out.
import { useEffect, useState } from "preact/hooks";
import { type Fault, faultsOf, post } from "../api";
import { useGet } from "../asking";
import { bench, go, link, save } from "../bench";
import { draftOf, unsaved } from "../drafts";
import { Button, FaultList, PageHead, Waiting } from "../parts/controls";
import { Icon } from "../parts/icons";
import { Orphans } from "../parts/orphans";
import { message } from "../words";
import { Day } from "./day";
import { Gauges, type Risk } from "./risk";

/** In the address. No id has this sign. */
export const NEW = "+";

interface Listing {
  encounters: { id: string; name: string; party: string; foes: string }[];
  rests: { id: string; name: string }[];
  leftOut: { id: string; faults: Fault[] }[];
}

export const RunLink = ({ id }: { id: string }) => (
  <a class="button plain run" href={`/fight#encounter=${encodeURIComponent(id)}`} target="_blank" rel="noopener">
    {message("Run it on the fight screen")}
  </a>
);

export async function remove(id: string): Promise<void> {
  await save("/api/encounter/delete", { id });
  draftOf(`encounters/${id}`, {}).discard();
  go("encounters");
}

/** One after the other, so that the browser keeps connections for the rest. */
function useRisks(listing: Listing | undefined) {
  const [risks, setRisks] = useState<Record<string, { of: Listing; risk?: Risk; faults: Fault[] }>>({});
  useEffect(() => {
    let isWanted = true;
    async function askEach(of: Listing) {
      for (const { id } of of.encounters) {
        const found = await post<Risk>("/api/encounter/risk", { id }).then(
          (risk) => ({ of, risk, faults: [] }),
          (error) => ({ of, faults: faultsOf(error) }),
        );
        if (!isWanted) return;
        setRisks((known) => ({ ...known, [id]: found }));
      }
    }
    if (listing) askEach(listing);
    return () => {
      isWanted = false;
    };
  }, [listing]);
  return risks;
}

export function EncounterList() {
  const { answer, faults } = useGet<Listing>("/api/encounters");
  const risks = useRisks(answer);
  const drafts = unsaved("encounters");
  const hasCast = Boolean(bench.campaign?.contents?.characters);
  const title = (id: string, name: string) => (
    <h2>
      <a href={link("encounters", id)}>{name}</a>{" "}
      {drafts.includes(`encounters/${id}`) && <span class="badge house">{message("Unsaved changes")}</span>}
    </h2>
  );
  return (
    <>
      <PageHead title={message("Encounters")} lead={message("Know how deadly a fight is before you run it.")}>
        {hasCast && (
          <a class="button main" id="new-encounter" href={link("encounters", NEW)}>
            <Icon name="plus" />
            {drafts.includes(`encounters/${NEW}`) ? message("Finish the new encounter") : message("New encounter")}
          </a>
        )}
      </PageHead>
      {!answer && <Waiting faults={faults} />}
      {answer && (
        <Orphans page="encounters" known={[NEW, ...[...answer.encounters, ...answer.leftOut].map(({ id }) => id)]} />
      )}
      {answer && !answer.encounters.length && !answer.leftOut.length && (
        <p class="empty">
          {hasCast ? (
            message("No encounter yet. Choose some foes, and see who wins.")
          ) : (
            <a href={link("characters")}>{message("An encounter needs fighters. Add some characters first.")}</a>
          )}
        </p>
      )}
      <div class="encounter-tiles">
        {answer?.encounters.map(({ id, name, party, foes }) => (
          <article key={id} class="card">
            <header>
              {title(id, name)}
              <Button
                kind="quiet"
                icon="copy"
                label={message("Duplicate {name}", { name })}
                onPress={() => save("/api/encounter/copy", { id })}
              />
              <Button kind="quiet" icon="bin" label={message("Delete {name}", { name })} onPress={() => remove(id)} />
            </header>
            <RunLink id={id} />
            <p>
              <b>{foes}</b>
              <span class="hint">{message("against {party}", { party })}</span>
            </p>
            <div aria-busy={risks[id]?.of !== answer}>
              {risks[id]?.risk ? <Gauges risk={risks[id].risk} /> : <Waiting faults={risks[id]?.faults} />}
            </div>
          </article>
        ))}
        {answer?.leftOut.map(({ id, faults }) => (
          <article key={id} class="card left-out">
            <header>
              {title(id, faults[0]?.file || id)}
              <Button
                kind="quiet"
                icon="bin"
                label={message("Delete {name}", { name: id })}
                onPress={() => remove(id)}
              />
            </header>
            <p>{message("It is left out until this is mended:")}</p>
            <FaultList faults={faults} />
          </article>
        ))}
      </div>
      {answer && answer.encounters.length > 0 && <Day encounters={answer.encounters} rests={answer.rests} />}
    </>
  );
}
