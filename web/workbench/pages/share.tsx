// Packs: one to give, and one that was given.
import { address } from "../api";
import { useGet, usePost } from "../asking";
import { go, link, place, save } from "../bench";
import { type Change, Changes } from "../import/changes";
import { importFiles } from "../import/staging";
import { Button, FaultList, FileButton, PageHead, Waiting } from "../parts/controls";
import { Downloads } from "../parts/downloads";
import { download } from "../parts/preview";
import type { PackReview, Shared } from "../replies";
import { message } from "../words";

export function SharePage() {
  const { answer } = useGet<Shared>("/api/packs");
  const [, upload] = place();
  const packs = [
    {
      id: "campaign",
      query: {},
      title: message("The whole campaign"),
      hint: message("For another GM. It holds your secrets, but no history and no saved fight."),
    },
    {
      id: "players",
      query: { players: true },
      title: message("The players’ part"),
      hint: message("Only what players get."),
    },
    ...(answer?.hasOwnGame
      ? [
          {
            id: "game",
            query: { game: true },
            title: message("The game alone"),
            hint: message("Its rules, words and tables, to start campaigns with."),
          },
        ]
      : []),
  ];
  return (
    <>
      <PageHead title={message("Share")} lead={message("A pack is one file. A friend drops it on their workbench.")}>
        <FileButton accept=".zip" onFiles={importFiles}>
          {message("Open a pack…")}
        </FileButton>
      </PageHead>
      {upload && <Review key={upload} upload={upload} />}
      <section class="card">
        <h2>{message("Make a pack")}</h2>
        <Downloads
          name="pack"
          items={packs}
          onPress={({ query }) => download(address("/api/pack", query as Record<string, boolean>))}
        />
      </section>
      {Boolean(answer?.bases.length) && (
        <section class="card">
          <h2>{message("This campaign is based on")}</h2>
          <ul class="rows">
            {answer?.bases.map((name) => (
              <li key={name}>
                <span>{name}</span>
                <Button
                  kind="quiet"
                  icon="bin"
                  label={message("Remove {name}", { name })}
                  onPress={() => save("/api/pack/leave", { name })}
                />
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function Review({ upload }: { upload: string }) {
  const { answer, faults } = usePost<PackReview>("/api/pack/review", { upload });
  if (!answer) return <Waiting faults={faults} />;
  const breaks = answer.faults.some((fault) => !fault.isWarning);
  const role = answer.isGame
    ? message("It will be this campaign’s game.")
    : message("This campaign will be based on it.");
  return (
    <section class="card" id="pack-review">
      <h2>{answer.title}</h2>
      <p>{answer.older ? message("It will replace {name}.", { name: answer.older }) : role}</p>
      <Changes changes={answer.changes as unknown as Change[]} />
      {answer.scores.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {breaks && <h3>{message("What it would break")}</h3>}
      <FaultList faults={answer.faults} />
      <div class="actions">
        <Button
          kind={breaks ? "danger" : "main"}
          id="take-pack"
          onPress={() => save("/api/pack", { upload }).then(() => go("share"))}
        >
          {breaks ? message("Take it all the same") : message("Take it")}
        </Button>
        <a class="button quiet" href={link("share")}>
          {message("Cancel")}
        </a>
      </div>
    </section>
  );
}
