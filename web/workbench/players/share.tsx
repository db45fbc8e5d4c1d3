// One table's entries or characters: those that players get, with their texts, and those that they do not.
import { save } from "../bench";
import { Button, Heads } from "../parts/controls";
import { message, plural } from "../words";

type Texts = [label: string, text: string][];

export interface Share {
  table: string;
  title: string;
  stock: number;
  shown: { id: string; name: string; public: Texts; private: Texts; is_revealed: boolean }[];
  kept: { id: string; name: string; why: string; reason: string }[];
  /** Of all that match the search, where only the first are listed. */
  shownCount: number;
  keptCount: number;
}

const More = ({ count }: { count: number }) =>
  count > 0 ? (
    <p class="hint">{plural("And {count} more: search for them.", "And {count} more: search for them.", count)}</p>
  ) : null;

const Lines = ({ texts }: { texts: Texts }) => (
  <>
    {texts.map(([label, text]) => (
      <p key={label}>
        <b>{label}</b> {text}
      </p>
    ))}
  </>
);

export function ShareCard({ share }: { share: Share }) {
  const waiting = share.kept.filter(({ why }) => why === "no-role");
  const kept = share.kept.filter(({ why }) => why !== "no-role");
  const give = (id: string, role: string) => save("/api/players/role", { ids: [id], role });
  return (
    <section class="card share" aria-label={share.title}>
      <h2>{share.title}</h2>
      {waiting.length > 0 && (
        <ul class="rows">
          {waiting.map(({ id, name }) => (
            <li key={id} class="waits-for-role">
              <span>
                <strong>{name}</strong>
                <small class="hint">{message("Players get nothing of them until you say who they are.")}</small>
              </span>
              <span class="actions">
                <Button id={`pc-${id}`} onPress={() => give(id, "pc")}>
                  {message("A player character")}
                </Button>
                <Button id={`npc-${id}`} onPress={() => give(id, "npc")}>
                  {message("An opponent")}
                </Button>
              </span>
            </li>
          ))}
        </ul>
      )}
      {share.stock > 0 && (
        <p>
          {plural(
            "They get {count} entry just as the game has it.",
            "They get {count} entries just as the game has them.",
            share.stock,
          )}
        </p>
      )}
      {share.shown.length > 0 && (
        <div class="scrolls">
          <table>
            <Heads of={[message("Name"), message("Players read"), message("For you alone")]} />
            <tbody>
              {share.shown.map((one) => (
                <tr key={one.id}>
                  <th scope="row">
                    {one.name} {one.is_revealed && <span class="badge">{message("secret, but carried")}</span>}
                  </th>
                  <td class="public">
                    <p class="hint">{message("Name and figures")}</p>
                    <Lines texts={one.public} />
                  </td>
                  <td class={one.private.length > 0 ? "private" : ""}>
                    <Lines texts={one.private} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <More count={share.shownCount - share.shown.length} />
      {kept.length > 0 && (
        <p class="private kept">
          <b>{message("For you alone")}</b>{" "}
          {kept.map((one) => (one.why === "hidden" ? `${one.name} (${one.reason})` : one.name)).join(", ")}
        </p>
      )}
      <More count={share.keptCount - share.kept.length} />
    </section>
  );
}
