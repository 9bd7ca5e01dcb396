import { useLayoutEffect, useState } from "preact/hooks";

/** As long as `guardTable` waits, which outlasts a double tap. */
const SETTLE_TIME = 400;

/** Whether something has only just come into sight, so that a press on it was meant for what was there before. */
export function useSettling(shown?: unknown): boolean {
  const [settled, setSettled] = useState<{ readonly shown: unknown }>();
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled({ shown }), SETTLE_TIME);
    return () => {
      clearTimeout(timer);
      setSettled(undefined);
    };
  }, [shown]);
  return !settled || settled.shown !== shown;
}

/** A key that is held down would answer one question after another. */
export function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
}
