import { describeEvent, type PhaseOf, type Seat } from "../../index.js";
import { useGame } from "../game/context.js";
import { Token } from "../parts/token.js";

export function Standings({ phase }: { readonly phase: PhaseOf<"over"> }) {
  const { t, ui, view, language, sum } = useGame();
  const tier = ({ seat, out }: { seat: Seat; out: boolean }) => (phase.winners.includes(seat) ? 0 : out ? 2 : 1);
  const ranked = ui.players().toSorted((a, b) => tier(a) - tier(b) || b.worth - a.worth);
  return (
    <>
      {phase.reason !== "lastPlayer" && <p>{describeEvent({ ...phase, type: "gameOver" }, view, language)}</p>}
      <ol class="standings">
        {ranked.map(({ seat, name, out, worth }) => (
          <li key={seat} class="strip">
            <Token seat={seat} /> <b>{name}</b> <span>{out ? t.out : t.worth(sum(worth))}</span>
          </li>
        ))}
      </ol>
      <div class="actions">
        <a class="button primary" href="./#">
          {t.newGame}
        </a>
      </div>
    </>
  );
}
