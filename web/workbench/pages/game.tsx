// The game itself, once it is the GM's own.
import { useGet } from "../asking";
import { link, place, save } from "../bench";
import { Look, NewAction, NewKind, Words } from "../game/forms";
import { RulesText } from "../game/rules";
import { Button, PageHead, Waiting } from "../parts/controls";
import type { GameForm } from "../replies";
import { message } from "../words";

export function GamePage() {
  const { answer: form, faults } = useGet<GameForm>("/api/game");
  return (
    <>
      <PageHead title={message("The game")} lead={form?.title} />
      {!form && <Waiting faults={faults} />}
      {form?.isOwn && <Tabs form={form} />}
      {form && !form.isOwn && (
        <section class="card">
          <p>
            {message(
              "To rename a score, add an action or rewrite a rule, make a copy of the game that is your own. Your characters, tables and wounds stay.",
            )}
          </p>
          <p class="hint">{message("In Foundry, a game of your own is another system, with worlds of its own.")}</p>
          <div class="actions">
            <Button kind="main" id="make-mine" icon="copy" onPress={() => save("/api/game/own", {})}>
              {message("Make it mine")}
            </Button>
          </div>
        </section>
      )}
    </>
  );
}

function Tabs({ form }: { form: GameForm }) {
  const tabs = {
    scores: message("Scores"),
    fields: message("Fields"),
    actions: message("Actions"),
    statuses: message("Statuses"),
    words: message("Words"),
    look: message("Look"),
    rules: message("Rules"),
  };
  const shown = Object.keys(tabs).find((id) => id === place()[1]) ?? "scores";
  return (
    <>
      <nav class="rule-tabs" aria-label={message("The game")}>
        {Object.entries(tabs).map(([id, title]) => (
          <a key={id} id={`tab-${id}`} href={link("game", id)} aria-current={id === shown ? "true" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      {shown === "actions" && <NewAction />}
      {shown === "look" && <Look form={form} />}
      {shown === "rules" && <RulesText form={form} />}
      <div class="tiles">
        {form.lists
          .filter(({ tab, words, isOpen }) => tab === shown && (isOpen || words.length))
          .map((list) => (
            <Words key={`${list.group} ${list.home} ${list.title}`} list={list} />
          ))}
        {shown === "actions" && <NewKind />}
      </div>
    </>
  );
}
