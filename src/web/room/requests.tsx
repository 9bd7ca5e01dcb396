import { useRef, useState } from "preact/hooks";
import { RoomError } from "../../table/index.js";
import { type Messages, useMessages } from "../messages/index.js";
import { Problem } from "../parts/problem.js";

/** Codes that a person cannot cause, and those of later releases, share one sentence. */
export function wordRoomError({ roomErrors }: Messages, code: string): string {
  return Object.hasOwn(roomErrors, code) ? roomErrors[code as keyof typeof roomErrors] : roomErrors.other;
}

export function RoomProblem({ error }: { readonly error: unknown }) {
  const t = useMessages();
  if (!error) return null;
  const title = wordRoomError(t, error instanceof RoomError ? error.code : "other");
  const vague = title === t.roomErrors.other || title === t.roomErrors.invalidRoom;
  return <Problem title={title} cause={vague ? error : undefined} />;
}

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
