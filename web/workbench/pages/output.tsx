// Print and play: PDFs, the fight screen, Foundry and the other exports.
import { useGet } from "../asking";
import type { Offer } from "../output/choices";
import { Foundry } from "../output/foundry";
import { Printing } from "../output/printing";
import { TaskBar, useWork, type Work } from "../output/task";
import { PageHead, Waiting } from "../parts/controls";
import { Downloads } from "../parts/downloads";
import { Icon } from "../parts/icons";
import { message } from "../words";

function Exports({ offer, work }: { offer: Offer; work: Work }) {
  return (
    <section class="card" aria-labelledby="exports">
      <h2 id="exports">{message("Files to take elsewhere")}</h2>
      <Downloads name="export" items={offer.exports} onPress={({ id }) => work.start("export", { id })} />
    </section>
  );
}

export function OutputPage() {
  const { answer: offer, faults } = useGet<Offer>("/api/output");
  const work = useWork();
  return (
    <>
      <PageHead
        title={message("Print and play")}
        lead={message("For the table, on paper or on screen. A fight’s wounds come back to the sheets by themselves.")}
      >
        <a id="fight" class="button plain" href="/fight" target="_blank" rel="noopener">
          <Icon name="play" />
          {message("Open the fight screen")}
        </a>
      </PageHead>
      {offer ? (
        <>
          <Printing offer={offer} work={work} />
          <div class="tiles">
            <Foundry offer={offer} work={work} />
            <Exports offer={offer} work={work} />
          </div>
        </>
      ) : (
        <Waiting faults={faults} />
      )}
      <TaskBar work={work} />
    </>
  );
}
