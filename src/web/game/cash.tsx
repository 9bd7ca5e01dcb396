import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useGame } from "./context.js";

/** Milliseconds for which a change is shown. */
const CHANGE_TIME = 2400;

/** A player's cash, with its last two changes beside it for a moment. */
export function Cash({ amount }: { readonly amount: number }) {
  const { sum } = useGame();
  const last = useRef({ amount, count: 0 });
  const [changes, setChanges] = useState<readonly { readonly id: number; readonly by: number }[]>([]);
  useLayoutEffect(() => {
    const [by, id] = [amount - last.current.amount, last.current.count + 1];
    last.current = { amount, count: id };
    if (by !== 0) setChanges((before) => [...before.slice(-1), { id, by }]);
  }, [amount]);
  useEffect(() => {
    const timer = setTimeout(() => setChanges((before) => (before.length > 0 ? [] : before)), CHANGE_TIME);
    return () => clearTimeout(timer);
  }, [changes]);
  return (
    <>
      <b class="cash">{sum(amount)}</b>
      <span class="changes" aria-hidden="true">
        {changes.map(({ id, by }) => (
          <b key={id} class={by > 0 ? "gain" : "loss"}>
            {(by > 0 ? "+" : "−") + sum(Math.abs(by))}
          </b>
        ))}
      </span>
    </>
  );
}
