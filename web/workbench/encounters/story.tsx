// One sampled fight, blow by blow.
import { useState } from "preact/hooks";
import { usePost } from "../asking";
import { Button, Waiting } from "../parts/controls";
import type { Story } from "../replies";
import { message } from "../words";

export function OneFight({ body }: { body: object | null }) {
  const [seed, setSeed] = useState(1);
  const { answer, faults, isStale } = usePost<Story>("/api/encounter/story", body && { ...body, seed });
  if (!answer || faults.length) return <Waiting faults={faults} />;
  return (
    <div class="stack" id="story" aria-busy={isStale}>
      <div class="actions">
        <Button onPress={() => setSeed(seed + 1)}>{message("Another fight")}</Button>
        <span class="hint">{message("Seed {seed}", { seed })}</span>
      </div>
      {answer.rounds.map((blows, round) => (
        <section key={round}>
          <h3>{message("Round {number}", { number: round + 1 })}</h3>
          {blows.map(({ title, outcome, steps }, at) => (
            <p key={at}>
              {title} <b>{outcome}</b> <small class="hint">{steps.join(" ")}</small>
            </p>
          ))}
        </section>
      ))}
    </div>
  );
}
