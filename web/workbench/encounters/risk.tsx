// What an encounter comes to. Every figure is sampled, so its margin is always shown.
import type { Fault } from "../api";
import { message } from "../words";

export interface Risk {
  chances: { id: string; label: string; chance: number; shown: string }[];
  margin: string;
  summary: string[];
  tables: string[][][];
  /** The party's and the foes', as shares of their full health: at the start, then after each round. */
  health: [number, number][];
  notes: string[];
  warnings: Fault[];
}

export const Margin = ({ points }: { points: string }) => (
  <p class="hint">{message("Simulated. The margin is ±{points} points, 19 times in 20.", { points })}</p>
);

export const Gauges = ({ risk }: { risk: Risk }) => (
  <div class="gauges">
    {risk.chances.map(({ id, label, chance, shown }) => (
      <div key={id} class={`gauge gauge-${id}`}>
        <b>{shown}</b>
        <span class="track">
          <span style={{ width: `${chance * 100}%` }} />
        </span>
        <small>{label}</small>
      </div>
    ))}
    <Margin points={risk.margin} />
  </div>
);

const [WIDTH, HEIGHT, EDGE] = [420, 120, 34];

export function HealthChart({ health }: Pick<Risk, "health">) {
  if (health.length < 2) return null;
  const x = (round: number) => EDGE + (round * (WIDTH - EDGE - 10)) / (health.length - 1);
  const y = (share: number) => 8 + (1 - share) * (HEIGHT - 28);
  const [title, step] = [message("Mean health, round by round"), Math.ceil(health.length / 12)];
  return (
    <figure class="health-chart">
      <figcaption>
        {title} <span class="party">{message("The party")}</span> <span class="foes">{message("The foes")}</span>
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={title}>
        {[0, 0.5, 1].map((share) => (
          <g key={share}>
            <line x1={EDGE} x2={WIDTH} y1={y(share)} y2={y(share)} />
            <text x={EDGE - 4} y={y(share) + 3} text-anchor="end">{`${share * 100}%`}</text>
          </g>
        ))}
        {health.map(
          (_, round) =>
            round % step === 0 && (
              <text key={round} x={x(round)} y={HEIGHT - 4} text-anchor="middle">
                {round}
              </text>
            ),
        )}
        {["party", "foes"].map((side, at) => (
          <polyline
            key={side}
            class={side}
            points={health.map((pair, round) => `${x(round)},${y(pair[at])}`).join(" ")}
          />
        ))}
      </svg>
    </figure>
  );
}

/** The first row is the header. */
export const Figures = ({ rows: [header, ...rows], kind }: { rows: string[][]; kind: "fighters" | "copies" }) => (
  <table class={`figures ${kind}`}>
    <thead>
      <tr>
        {header.map((text) => (
          <th key={text}>{text}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(([name, ...cells], row) => (
        <tr key={row}>
          <th scope="row">{name}</th>
          {cells.map((text, column) => (
            <td key={column}>{text}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
