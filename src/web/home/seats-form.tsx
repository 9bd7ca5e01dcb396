import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { InputError, type MonopolyGame, PLAYER_COUNT, type RulesDefinition } from "../../index.js";
import type { Table } from "../../table/index.js";
import { BOT_NAMES, type Entrant, newTable, savedTable } from "../local/tables.js";
import { useMessages } from "../messages/index.js";
import { Button } from "../parts/button.js";
import { FileButton } from "../parts/files.js";
import { Select, submitting } from "../parts/form.js";
import { Icon } from "../parts/icon.js";
import { Modal } from "../parts/modal.js";
import { Problem } from "../parts/problem.js";
import { Token } from "../parts/token.js";
import { VariantContext } from "../variant.js";
import { keepEntrants, lastEntrants } from "./last-setup.js";

const FIRST: readonly Entrant[] = [
  { name: "", bot: null },
  { name: "", bot: "normal" },
];

interface Props {
  readonly rules: RulesDefinition | undefined;
  /** Why there are no rules to play by. */
  readonly whyNot: string | undefined;
  /** Whether a game under way would be lost. */
  readonly replaces: boolean;
  readonly maxPlayers: number;
  readonly game: MonopolyGame | undefined;
  readonly onTable: (table: Table) => void;
}

/** Sets up a game on one screen, or opens a saved one. */
export function SeatsForm({ rules, whyNot, replaces, maxPlayers, game, onTable }: Props) {
  const variant = useContext(VariantContext);
  const t = useMessages();
  const [entrants, setEntrants] = useState(() => lastEntrants() ?? FIRST);
  useLayoutEffect(() => keepEntrants(entrants), [entrants]);
  const [replacement, setReplacement] = useState<Table>();
  const offer = replaces ? setReplacement : onTable;
  const [problem, setProblem] = useState<{ title: "badNames" | "badRules" | "badSave"; cause?: unknown }>();
  const nameOf = ({ name }: Entrant, seat: number) => name.trim() || t.defaultName(seat + 1);
  const tooMany = entrants.length > maxPlayers ? t.mostPlayers(maxPlayers) : undefined;

  function start() {
    if (!rules || tooMany) return;
    const named = entrants.map((entrant, seat) => ({ ...entrant, name: nameOf(entrant, seat) }));
    try {
      offer(newTable(named, rules, game));
    } catch (cause) {
      const aboutNames = cause instanceof InputError && cause.problems.every(({ path }) => path.startsWith("players"));
      setProblem(aboutNames ? { title: "badNames" } : { title: "badRules", cause });
    }
  }

  return (
    <form class="panel stack" onSubmit={submitting(start)}>
      <h2>{t.oneScreen}</h2>
      <p class="muted">{t.oneScreenHint}</p>
      {entrants.map((entrant, seat) => {
        const change = (changes: Partial<Entrant>) => setEntrants(entrants.with(seat, { ...entrant, ...changes }));
        return (
          <div key={seat} class="entrant strip">
            <Token seat={seat} />
            <input
              aria-label={t.playerName(seat + 1)}
              placeholder={t.defaultName(seat + 1)}
              maxLength={24}
              value={entrant.name}
              onInput={(event) => change({ name: event.currentTarget.value })}
            />
            <Select
              label={t.playedBy(seat + 1)}
              value={entrant.bot ?? ""}
              values={["", ...BOT_NAMES]}
              textOf={(bot) => (bot ? t.bots[bot] : t.person)}
              onChange={(bot) => change({ bot: bot || null })}
            />
            {entrants.length > PLAYER_COUNT.least && (
              <Button
                look="quiet"
                label={t.remove(nameOf(entrant, seat))}
                onClick={() => setEntrants(entrants.toSpliced(seat, 1))}
              >
                <Icon name="close" />
              </Button>
            )}
          </div>
        );
      })}
      {entrants.length < maxPlayers && (
        <Button look="quiet" onClick={() => setEntrants([...entrants, { name: "", bot: "normal" }])}>
          <span aria-hidden="true">+</span> {t.addPlayer}
        </Button>
      )}
      {problem && <Problem title={t[problem.title]} cause={problem.cause} />}
      <div class="actions">
        <Button submits look="primary" whyNot={whyNot ?? tooMany}>
          {t.start}
        </Button>
        <FileButton
          label={t.open}
          onText={async (text) => offer(await savedTable(text, variant))}
          onError={(cause) => setProblem({ title: "badSave", cause })}
        />
      </div>
      {replacement && (
        <Modal title={t.replaceGame} onClose={() => setReplacement(undefined)} narrow>
          <p>{t.replacesGame}</p>
          <div class="actions">
            <Button onClick={() => setReplacement(undefined)}>{t.cancel}</Button>
            <Button look="danger" onClick={() => onTable(replacement)}>
              {t.replace}
            </Button>
          </div>
        </Modal>
      )}
    </form>
  );
}
