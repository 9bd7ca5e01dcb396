import { useContext, useMemo, useState } from "preact/hooks";
import { PLAYER_COUNT, presets } from "../../index.js";
import type { Room, Table } from "../../table/index.js";
import { hasGameUnderWay } from "../local/tables.js";
import { useMessages } from "../messages/index.js";
import { hasVariants, loadVariants } from "../on-demand/shipped.js";
import { Bar, LanguageChoice } from "../parts/bar.js";
import { Problem } from "../parts/problem.js";
import { Skyline } from "../parts/skyline.js";
import { useLoaded } from "../parts/use-loaded.js";
import { VariantContext } from "../variant.js";
import { HouseRules } from "./house-rules.js";
import { keepChoice, lastChoice } from "./last-setup.js";
import { RoomForm } from "./room-form.js";
import {
  baseOf,
  baseRules,
  definitionOf,
  faultOf,
  gameChosen,
  needsVariants,
  type RulesChoice,
} from "./rules-choice.js";
import { RulesForm } from "./rules-form.js";
import { SeatsForm } from "./seats-form.js";
import { YourRooms } from "./your-rooms.js";

interface Props {
  /** The one-screen game, if it has been opened. */
  readonly table: Table | undefined;
  /** Why the game that this browser keeps would not open. */
  readonly keptError: unknown;
  readonly onTable: (table: Table) => void;
  readonly onRoom: (room: Room) => void;
}

export function Home({ table, keptError, onTable, onRoom }: Props) {
  const t = useMessages();
  const variant = useContext(VariantContext);
  const offered = useMemo(() => variant && baseOf(variant), [variant]);
  const [choice, setChoice] = useState<RulesChoice>(
    () => lastChoice(offered) ?? { base: offered ?? "official", changes: {} },
  );
  function choose(next: RulesChoice) {
    setChoice(next);
    keepChoice(next, offered);
  }
  useLoaded(loadVariants, needsVariants(choice));
  const isReady = hasVariants() || !needsVariants(choice);
  const fault = useMemo(() => (isReady ? faultOf(choice) : undefined), [choice, isReady]);
  const whyNot = isReady ? (fault ? t.badRules : undefined) : t.loading;
  const rules = whyNot ? undefined : definitionOf(choice);
  const base = isReady ? baseRules(choice) : presets.official;
  const { maxPlayers = PLAYER_COUNT.most } = base;
  const replaces = hasGameUnderWay(table);
  return (
    <>
      <Bar>
        <LanguageChoice />
      </Bar>
      <main class="home">
        <div class="welcome">
          <div class="stack">
            <p>{t.tagline}</p>
            {replaces && keptError === undefined && (
              <a class="button primary" href="#play">
                {t.resume}
              </a>
            )}
            {keptError !== undefined && <Problem title={t.badSave} cause={keptError} />}
          </div>
          <Skyline rules={fault ? presets.official : base} />
        </div>
        <YourRooms />
        <RulesForm offered={typeof offered === "object" ? offered : undefined} choice={choice} onChange={choose}>
          <HouseRules {...{ choice, base, fault }} onChange={choose} />
        </RulesForm>
        <SeatsForm {...{ rules, whyNot, maxPlayers, replaces, onTable }} game={gameChosen(choice)} />
        <RoomForm {...{ rules, whyNot, maxPlayers, onRoom }} />
      </main>
    </>
  );
}
