import { useGame } from "../game/context.js";
import { usePaint } from "../parts/colours.js";
import { Token } from "../parts/token.js";
import type { WorthHistory } from "./worth-history.js";

/** Each line ends in its player's token, so that none is told by colour alone. */
export function WorthChart({ history }: { readonly history: WorthHistory }) {
  const { t, view, sum } = useGame();
  const paint = usePaint();
  const most = history.flat().reduce((a, b) => Math.max(a, b), 1);
  const rounds = Math.max(...history.map(({ length }) => length - 1), 1);
  const lines = history.map((worths) => worths.map((worth, at) => [(100 * at) / rounds, 100 - (100 * worth) / most]));
  return (
    <div class="chart" role="img" aria-label={t.worthChart}>
      <p class="strip muted">
        <span>{sum(most)}</span> <b>{t.worthChart}</b>
      </p>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {lines.map((points, seat) => (
            <g key={seat} style={paint(seat)}>
              <polyline class="halo" points={points.join(" ")} />
              <polyline points={points.join(" ")} />
            </g>
          ))}
        </svg>
        {lines.map((points, seat) => (
          <span key={seat} style={{ left: `${points.at(-1)?.[0] ?? 0}%`, top: `${points.at(-1)?.[1] ?? 0}%` }}>
            <Token seat={seat} />
          </span>
        ))}
      </div>
      <p class="strip muted">
        <span>{sum(0)}</span> <span>{t.round(Math.min(view.turn.round, view.rules.roundLimit || Infinity), 0)}</span>
      </p>
    </div>
  );
}
