import { useState } from "preact/hooks";
import { useMessages } from "../messages/index.js";
import { keep, recall } from "../storage.js";

/** The name that this browser last played under, and a field to change it. */
export function useNameField() {
  const t = useMessages();
  const [name, setName] = useState(() => recall("name") ?? "");
  const field = (
    <label>
      {t.yourName}
      <input
        required
        maxLength={24}
        autoComplete="nickname"
        value={name}
        onInput={({ currentTarget: { value } }) => {
          setName(value);
          keep("name", value);
        }}
      />
    </label>
  );
  return [name.trim(), field] as const;
}
