import { useState } from "preact/hooks";
import { roomCodeIn } from "../../table/index.js";
import { useMessages } from "../messages/index.js";
import { Button } from "../parts/button.js";
import { submitting } from "../parts/form.js";
import { Problem } from "../parts/problem.js";

/** Finds a room by its code. */
export function CodeForm({ first = "" }: { readonly first?: string }) {
  const t = useMessages();
  const [typed, setTyped] = useState(first);
  const [isBad, setBad] = useState(false);
  function find() {
    const code = roomCodeIn(typed);
    setBad(!code);
    if (code) location.assign(code);
  }
  return (
    <>
      <form class="inline" onSubmit={submitting(find)}>
        <label>
          {t.roomCode}
          <input
            required
            autoCapitalize="characters"
            autoComplete="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Button submits>{t.goToRoom}</Button>
      </form>
      {isBad && <Problem title={t.badCode} />}
    </>
  );
}
