import { useLayoutEffect, useState } from "preact/hooks";
import type { TableClient } from "../../table/index.js";
import { type Frame, framesOf } from "./frames.js";

/**
 * The frame of the move that is being shown, or `undefined` once the board has caught up with the game. Nobody waits
 * for it: a move with something to show cuts the last one short.
 */
export function useFrame(client: TableClient): Frame | undefined {
  const [shown, setShown] = useState<Frame>();
  useLayoutEffect(() => {
    let last = client.getSnapshot();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function show([frame, ...rest]: readonly Frame[]) {
      clearTimeout(timer);
      setShown(frame);
      if (frame) timer = setTimeout(() => show(rest), frame.hold);
    }
    show([]);
    const unsubscribe = client.subscribe(() => {
      const before = last;
      last = client.getSnapshot();
      if (last.revision === before.revision) return;
      const follows = last.change === "move" && last.revision === before.revision + 1;
      const still = document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
      show(follows && !still ? framesOf(before.view, last.events) : []);
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [client]);
  return shown;
}
