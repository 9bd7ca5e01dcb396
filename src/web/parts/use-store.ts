import { useLayoutEffect, useState } from "preact/hooks";

/** The present value of something that tells its subscribers when it changes. */
export function useStore<T>(subscribe: (listener: () => void) => () => void, read: () => T): T {
  const [, setSeen] = useState(read);
  useLayoutEffect(() => {
    const update = () => setSeen(read);
    update();
    return subscribe(update);
  }, [subscribe, read]);
  return read();
}
