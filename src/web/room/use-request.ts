import { useRef, useState } from "preact/hooks";

/** Sends one request at a time, and holds the error of the last. */
export function useRequest(): [error: unknown, send: (request: () => Promise<unknown>) => void] {
  const [error, setError] = useState<unknown>();
  const busy = useRef(false);
  function send(request: () => Promise<unknown>) {
    if (busy.current) return;
    busy.current = true;
    setError(undefined);
    void request()
      .catch(setError)
      .finally(() => (busy.current = false));
  }
  return [error, send];
}
