import { useContext, useMemo, useState } from "preact/hooks";
import { PLAYER_COUNT } from "../../index.js";
import type { Room, Table } from "../../table/index.js";
import { useMessages } from "../messages/index.js";
import { Bar, LanguageChoice } from "../parts/bar.js";
import { Problem } from "../parts/problem.js";
import { VariantContext } from "../variant.js";
import { RoomForm } from "./room-form.js";
import { baseOf, baseRules, definitionOf, faultOf, gameChosen, type RulesChoice } from "./rules-choice.js";
import { RulesForm } from "./rules-form.js";
import { SeatsForm } from "./seats-form.js";

interface Props {
  readonly canResume: boolean;
  /** Why the game that this browser keeps would not open. */
  readonly keptError: unknown;
  readonly onTable: (table: Table) => void;
  readonly onRoom: (room: Room) => void;
}

export function Home({ canResume, keptError, onTable, onRoom }: Props) {
  const t = useMessages();
  const variant = useContext(VariantContext);
  const offered = useMemo(() => variant && baseOf(variant), [variant]);
  const [choice, setChoice] = useState<RulesChoice>({ base: offered ?? "official", changes: {} });
  const fault = useMemo(() => faultOf(choice), [choice]);
  const rules = fault ? undefined : definitionOf(choice);
  const { maxPlayers = PLAYER_COUNT.most } = baseRules(choice);
  return (
    <>
      <Bar>
        <LanguageChoice />
      </Bar>
      <main class="home">
        <div class="welcome strip">
          <p>{t.tagline}</p>
          {canResume && (
            <a class="button primary" href="#play">
              {t.resume}
            </a>
          )}
          {keptError !== undefined && <Problem title={t.badSave} cause={keptError} />}
        </div>
        <RulesForm
          offered={typeof offered === "object" ? offered : undefined}
          choice={choice}
          onChange={setChoice}
          fault={fault}
        />
        <SeatsForm rules={rules} maxPlayers={maxPlayers} game={gameChosen(choice)} onTable={onTable} />
        <RoomForm rules={rules} maxPlayers={maxPlayers} onRoom={onRoom} />
      </main>
    </>
  );
}
