import { useLayoutEffect, useState } from "preact/hooks";

/** The present value of something that tells its subscribers when it changes. */
export function useStore<T>(subscribe: (listener: () => void) => () => void, read: () => T): T {
  // Changes are counted, not compared: the address can change untold, and then come back to the last one told.
  const [, setChanges] = useState(0);
  const value = read();
  useLayoutEffect(() => {
    const update = () => setChanges((count) => count + 1);
    if (read() !== value) update();
    return subscribe(update);
  }, [subscribe, read]);
  return value;
}
