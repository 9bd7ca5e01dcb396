import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../../table/index.js";
import { GameScreen } from "../game/screen.js";
import { useMessages } from "../messages/index.js";
import { Button } from "../parts/button.js";
import { download, downloadScript } from "../parts/files.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/problem.js";
import { useStore } from "../parts/use-store.js";
import { keepTable, rematchOf } from "./tables.js";

/** Milliseconds before a computer's move, so that people can follow it. A sum to beat takes longest to read. */
const PAUSE = { move: 600, afterBid: 1200, afterPass: 300 };

interface Props {
  readonly table: Table;
  readonly onTable: (table: Table) => void;
}

/** A game on one screen. The browser keeps it after every move. */
export function LocalGame({ table, onTable }: Props) {
  const t = useMessages();
  const { canUndo, botToMove, view, revision } = useStore(table.subscribe, table.getSnapshot);
  const [kept, setKept] = useState(true);
  useLayoutEffect(() => setKept(keepTable(table)), [table, revision]);

  const [fault, setFault] = useState<unknown>();
  const answeredBid = useRef<string>(undefined);
  function moveBot(onFault: (cause: unknown) => void) {
    if (botToMove === null) return undefined;
    const { phase } = view;
    const bid = phase.type === "auction" ? `${phase.lot} ${phase.bids[0]?.amount ?? 0}` : undefined;
    const pause = bid === undefined ? PAUSE.move : bid === answeredBid.current ? PAUSE.afterPass : PAUSE.afterBid;
    function step() {
      answeredBid.current = bid;
      try {
        table.step();
      } catch (cause) {
        onFault(cause);
      }
    }
    const timer = setTimeout(step, pause);
    return () => clearTimeout(timer);
  }

  const record = table.getRecord();
  return (
    <GameScreen
      client={table}
      plays={() => true}
      getRecord={table.getRecord}
      whenIdle={moveBot}
      onRematch={() => onTable(rematchOf(table))}
      notices={!kept && <Problem title={t.notKept} />}
      bar={
        <Button look="quiet" terse whyNot={canUndo ? undefined : t.nothingToUndo} onClick={() => table.undo()}>
          <Icon name="undo" /> <span class="wide-only">{t.undo}</span>
        </Button>
      }
      menu={
        <>
          <Button onClick={() => download("monopoly-game.json", table.save())}>{t.save}</Button>
          <Button
            whyNot={record ? undefined : t.noRecord}
            onClick={() => record && void downloadScript("monopoly-game.txt", record, table.game).catch(setFault)}
          >
            {t.script}
          </Button>
          {fault !== undefined && <Problem title={t.crashed} cause={fault} />}
        </>
      }
    />
  );
}
