import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Table } from "../../table/index.js";
import { onKeptElsewhere } from "../storage.js";
import { VariantContext } from "../variant.js";
import { keptGame, savedTable, TABLE_KEY } from "./tables.js";

interface Kept {
  readonly table?: Table | undefined;
  /** Why the game that the browser keeps would not open. */
  readonly error?: unknown;
}

/** The one-screen game, opened when it is first wanted. A tab lets go of it when another tab plays on. */
export function useKeptTable(wanted: boolean) {
  const variant = useContext(VariantContext);
  const [kept, setKept] = useState<Kept>({});
  const text = wanted && !kept.table ? keptGame() : undefined;
  useLayoutEffect(() => {
    if (text === undefined) return;
    savedTable(text, variant).then(
      (table) => setKept({ table }),
      (error: unknown) => setKept({ error }),
    );
  }, [wanted]);
  function letGo() {
    if (location.hash === "#play") history.replaceState(null, "", location.pathname);
    setKept({});
  }
  useLayoutEffect(() => onKeptElsewhere(TABLE_KEY, letGo), []);
  const isOpening = text !== undefined && kept.error === undefined;
  return { ...kept, isOpening, setTable: (table: Table) => setKept({ table }) };
}
