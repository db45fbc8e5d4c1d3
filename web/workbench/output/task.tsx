// The long work that the server is doing, or last did.
import { useEffect, useState } from "preact/hooks";
import { address, type Fault, get, post } from "../api";
import { bench, complain } from "../bench";
import { Button, FaultList } from "../parts/controls";
import { Icon } from "../parts/icons";
import { download } from "../parts/preview";
import { language, message } from "../words";
import { style } from "./choices";

interface Task {
  id: string;
  kind: "print" | "export" | "install";
  label: string;
  state: "running" | "done" | "failed" | "cancelled";
  done: number;
  total: number;
  canCancel: boolean;
  file: string;
  advice: { what: string; text: string }[];
  faults: Fault[];
}

export interface Work {
  task: Task | null;
  start(kind: Task["kind"], body: object): Promise<void>;
  /** Cancels it, or puts its result away. */
  end(): Promise<void>;
}

type Answer = Pick<Work, "task">;

const GLANCE_MILLISECONDS = 250;
// Only the tab that asked for a file gets it, and only once, reloaded or not.
const AWAITED = "vttbridge-awaited";

const fetchFile = ({ id }: Task) => download(address("/api/output/file", { id }));

export function useWork(): Work {
  const [task, setTask] = useState<Task | null>(null);
  useEffect(() => {
    get<Answer>("/api/output/task").then((answer) => setTask(answer.task), complain);
  }, [language, bench.campaign?.revision]);
  useEffect(() => {
    if (task?.state === "done" && task.file && sessionStorage.getItem(AWAITED) === task.id) {
      sessionStorage.removeItem(AWAITED);
      fetchFile(task).catch(complain);
    }
    if (task?.state !== "running") return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const answer = await get<Answer>("/api/output/task").catch(() => ({ task: { ...task } }));
      if (isWanted) setTask(answer.task);
    }, GLANCE_MILLISECONDS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [task]);
  return {
    task,
    async start(kind, body) {
      const answer = await post<Answer>(`/api/output/${kind}`, { ...body, style: style() });
      sessionStorage.setItem(AWAITED, answer.task?.id ?? "");
      setTask(answer.task);
    },
    end: async () => setTask((await post<Answer>("/api/output/cancel")).task),
  };
}

function headline({ state, kind, label, file }: Task): string {
  if (state === "running") return message("{what}: in the making…", { what: label });
  if (state === "cancelled") return message("{what}: cancelled.", { what: label });
  if (state === "failed") return message("{what}: nothing was made.", { what: label });
  return kind === "install" ? message("Installed in Foundry.") : message("{file} is ready.", { file });
}

export function TaskBar({ work: { task, end } }: { work: Work }) {
  if (!task) return <div role="status" />;
  const isRunning = task.state === "running";
  return (
    <div role="status" id="task" class={`task ${task.state}`}>
      <div class="task-line">
        {task.state === "done" && <Icon name="check" />}
        <b>{headline(task)}</b>
        {isRunning && (
          <progress
            key={task.total}
            aria-label={task.label}
            {...(task.total > 1 && { max: task.total, value: task.done })}
          />
        )}
        {task.file && (
          <Button id="download-again" icon="download" onPress={() => fetchFile(task)}>
            {message("Download")}
          </Button>
        )}
        {isRunning ? (
          <Button key="cancel" id="cancel" disabled={!task.canCancel} onPress={end}>
            {message("Cancel")}
          </Button>
        ) : (
          <Button key="close" kind="quiet" icon="close" label={message("Close")} onPress={end} />
        )}
      </div>
      {task.advice.map(({ what, text }) => (
        <p key={what}>
          {task.kind === "install" ? (
            message("Next: {advice}.", { advice: text })
          ) : (
            <>
              <code>{what}</code> – {text}
            </>
          )}
        </p>
      ))}
      <FaultList faults={task.faults} />
    </div>
  );
}
