// Every save, with a way to take it back.

import { useGet } from "../asking";
import { save } from "../bench";
import { Button, PageHead, Waiting } from "../parts/controls";
import type { History } from "../replies";
import { language, message } from "../words";

export function HistoryPage() {
  const { answer, faults } = useGet<History>("/api/history");
  return (
    <>
      <PageHead title={message("History")} lead={message("Undo any save or deletion. What you changed later stays.")} />
      {!answer && <Waiting faults={faults} />}
      {answer?.steps.length === 0 && <p class="empty">{message("Nothing has been saved from the workbench yet.")}</p>}
      <ul class="rows">
        {answer?.steps.map(({ step, label, time, files, details }) => (
          <li key={step}>
            <span>
              <strong>{label}</strong>
              {details.map((line) => (
                <small class="detail">{line}</small>
              ))}
              <small class="hint">
                {new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })} ·{" "}
                {files.join(", ")}
              </small>
            </span>
            <Button icon="undo" onPress={() => save("/api/undo", { step })}>
              {message("Undo")}
              <span class="hidden-label"> {label}</span>
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
