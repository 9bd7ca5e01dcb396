import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Table } from "../../table/index.js";
import { onKeptElsewhere } from "../storage.js";
import { type Variant, VariantContext } from "../variant.js";
import { keptGame, savedTable, TABLE_KEY } from "./tables.js";

interface Kept {
  readonly table?: Table;
  /** Why the game that the browser keeps would not open. */
  readonly error?: unknown;
}

function openKept(variant: Variant | undefined): Kept {
  const text = keptGame();
  try {
    return text === undefined ? {} : { table: savedTable(text, variant) };
  } catch (error) {
    return { error };
  }
}

/** The one-screen game, opened when it is first wanted. A tab lets go of it when another tab plays on. */
export function useKeptTable(wanted: boolean): Kept & { readonly setTable: (table: Table) => void } {
  const variant = useContext(VariantContext);
  const [kept, setKept] = useState<Kept>({});
  useLayoutEffect(() => {
    if (wanted && !kept.table) setKept(openKept(variant));
  }, [wanted]);
  function letGo() {
    if (location.hash === "#play") history.replaceState(null, "", location.pathname);
    setKept({});
  }
  useLayoutEffect(() => onKeptElsewhere(TABLE_KEY, letGo), []);
  return { ...kept, setTable: (table) => setKept({ table }) };
}
