// What has just happened, or failed.
import { useEffect, useRef } from "preact/hooks";
import { bench, save, update } from "../bench";
import { message } from "../words";
import { Button, FaultList } from "./controls";

const SHOWN_MILLISECONDS = 12_000;
const MOST_FAULTS = 3;
const dismiss = () => update({ notice: null });

export function Notice() {
  const { notice } = bench;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!notice) return;
    // As a popover it shows above an open dialog.
    element.current?.hidePopover();
    element.current?.showPopover();
    const timer = notice.faults.length ? undefined : setTimeout(dismiss, SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [notice]);
  useEffect(() => {
    // An error is about the page that it came on.
    const leave = () => bench.notice?.faults.length && dismiss();
    addEventListener("hashchange", leave);
    return () => removeEventListener("hashchange", leave);
  }, []);
  return (
    <div role="status">
      {notice && (
        <div ref={element} class={notice.faults.length ? "notice failed" : "notice"} popover="manual">
          {notice.text ? <p>{notice.text}</p> : <FaultList faults={notice.faults.slice(0, MOST_FAULTS)} />}
          {notice.undoStep !== null && (
            <Button id="undo" icon="undo" onPress={() => save("/api/undo", { step: notice.undoStep })}>
              {message("Undo")}
            </Button>
          )}
          <Button kind="quiet" icon="close" label={message("Close")} onPress={dismiss} />
        </div>
      )}
    </div>
  );
}
