import { useContext, useMemo } from "preact/hooks";
import { describeSum } from "../../index.js";
import type { Room } from "../../table/index.js";
import { PLUGINS } from "../home/rules-choice.js";
import { LanguageContext } from "../messages/index.js";
import { EDITIONS, hasVariants, loadVariants } from "../on-demand/shipped.js";
import { useLoaded } from "../parts/use-loaded.js";
import { originOf } from "./rules-origin.js";
import { useRoomWords } from "./words/index.js";

/** What a room plays by, for those who did not choose it. */
export function RoomRules({ room: { rules, turnSeconds } }: { readonly room: Room }) {
  const { t, language } = useContext(LanguageContext);
  const words = useRoomWords();
  const { name, changed, added } = useMemo(
    () => originOf(rules, hasVariants() ? EDITIONS : {}),
    [rules, hasVariants()],
  );
  useLoaded(loadVariants, !name);
  if (!name && !hasVariants()) return <p class="muted">{t.loading}</p>;

  const options = changed.filter((option) => option !== "roundLimit" && option !== "bankruptcyLimit");
  const titleOf = (id: string) => PLUGINS.flatMap((known) => (known === id ? t.plugins[known] : []))[0] ?? id;
  const textOf = (value: number | boolean) =>
    typeof value === "number" ? describeSum(value, { rules, players: [] }, language) : value ? words.yes : words.no;
  const terms = [
    ...options.map((option) => [t.options[option], textOf(rules[option])]),
    ...added.map((id) => [titleOf(id), words.yes]),
  ];
  return (
    <div class="stack">
      <p>
        <b>{name ? t.presets[name] : words.ownRules(rules.board.length)}</b>
        {name && changed.length + added.length === 0 && <span class="muted"> · {t.presetHints[name]}</span>}
      </p>
      {terms.length > 0 && (
        <dl class="terms">
          {terms.map(([term, value]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <p>
        {words.roundLimit(rules.roundLimit)}{" "}
        {(rules.bankruptcyLimit > 0 || changed.includes("bankruptcyLimit")) &&
          words.bankruptcyLimit(rules.bankruptcyLimit)}
      </p>
      <p>{turnSeconds === null ? words.noTurnClock : words.turnClock(turnSeconds)}</p>
    </div>
  );
}
