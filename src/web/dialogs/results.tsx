import { useEffect, useState } from "preact/hooks";
import { describeEvent, type Seat } from "../../index.js";
import type { TableClient } from "../../table/index.js";
import { useGame } from "../game/context.js";
import { recordFrom, type RecordSource } from "../game/story.js";
import { Button } from "../parts/button.js";
import { Token } from "../parts/token.js";
import { WorthChart } from "./worth-chart.js";
import { type WorthHistory, worthHistory } from "./worth-history.js";

interface Props {
  readonly client: TableClient;
  readonly getRecord: RecordSource;
  readonly onRematch?: (() => void) | undefined;
}

/** How a game ended, how it went, and the ways to play again. */
export function Results({ client, getRecord, onRematch }: Props) {
  const { t, ui, view, language, sum } = useGame();
  const [history, setHistory] = useState<WorthHistory>();
  useEffect(() => {
    void recordFrom(getRecord).then((record) => setHistory(record && worthHistory(record, client.game)));
  }, [client]);
  const { phase } = view;
  if (phase.type !== "over") return null;
  const tier = ({ seat, out }: { seat: Seat; out: boolean }) => (phase.winners.includes(seat) ? 0 : out ? 2 : 1);
  const lasted = (seat: Seat) => history?.[seat]?.length ?? 0;
  const ranked = ui
    .players()
    .toSorted((a, b) => tier(a) - tier(b) || b.worth - a.worth || lasted(b.seat) - lasted(a.seat));
  return (
    <>
      <div class="results scrolls" tabIndex={0}>
        {phase.reason !== "lastPlayer" && <p>{describeEvent({ ...phase, type: "gameOver" }, view, language)}</p>}
        {history && <WorthChart history={history} />}
        <ol class="standings">
          {ranked.map(({ seat, name, out, worth }) => (
            <li key={seat} class="strip">
              <Token seat={seat} /> <b>{name}</b> <span>{out ? t.out : t.worth(sum(worth))}</span>
            </li>
          ))}
        </ol>
      </div>
      <div class="actions">
        {onRematch && (
          <Button look="primary" onClick={onRematch}>
            {t.rematch}
          </Button>
        )}
        <a class="button" href="./#">
          {t.newGame}
        </a>
      </div>
    </>
  );
}
