import { useLayoutEffect, useState } from "preact/hooks";

/** What a part of the page gives, once it has been `wanted` and has arrived. A failure goes to the error boundary. */
export function useLoaded<Part>(load: () => Promise<Part>, wanted = true): Part | undefined {
  const [outcome, setOutcome] = useState<{ readonly part?: Part; readonly error?: Error }>({});
  useLayoutEffect(() => {
    if (!wanted) return;
    load().then(
      (part) => setOutcome({ part }),
      (error: unknown) => setOutcome({ error: error as Error }),
    );
  }, [wanted]);
  if (outcome.error) throw outcome.error;
  return outcome.part;
}
