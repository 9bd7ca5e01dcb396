import { useLayoutEffect, useState } from "preact/hooks";
import { toScript } from "../../facade/index.js";
import type { Table } from "../../table/index.js";
import { GameScreen } from "../game/screen.js";
import { useMessages } from "../messages/index.js";
import { Button } from "../parts/button.js";
import { download } from "../parts/files.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/problem.js";
import { useStore } from "../parts/use-store.js";
import { keepTable } from "./tables.js";

/** Milliseconds before a computer's move, so that people can follow it. */
const PAUSE = { move: 500, bid: 200 };

/** A game on one screen. The browser keeps it after every move. */
export function LocalGame({ table }: { readonly table: Table }) {
  const t = useMessages();
  const { canUndo, botToMove, view, revision } = useStore(table.subscribe, table.getSnapshot);
  const [kept, setKept] = useState(true);
  useLayoutEffect(() => setKept(keepTable(table)), [table, revision]);

  function moveBot(onFault: (cause: unknown) => void) {
    if (botToMove === null) return undefined;
    function step() {
      try {
        table.step();
      } catch (cause) {
        onFault(cause);
      }
    }
    const timer = setTimeout(step, view.phase.type === "auction" ? PAUSE.bid : PAUSE.move);
    return () => clearTimeout(timer);
  }

  const record = table.getRecord();
  return (
    <GameScreen
      client={table}
      plays={() => true}
      getRecord={table.getRecord}
      whenIdle={moveBot}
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
            onClick={() => record && download("monopoly-game.txt", toScript(record, table.game))}
          >
            {t.script}
          </Button>
        </>
      }
    />
  );
}
