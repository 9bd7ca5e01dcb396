// What the start page was last filled in with, so that the next game needs no typing.
import { PLAYER_COUNT } from "../../index.js";
import { BOT_NAMES, type Entrant } from "../local/tables.js";
import { keep, recalled } from "../storage.js";
import { PLUGINS, RULES_NAMES, type RulesChoice, SUMS, SWITCHES } from "./rules-choice.js";

type Base = RulesChoice["base"];

export function keepEntrants(entrants: readonly Entrant[]): void {
  keep("players", JSON.stringify(entrants));
}

export function lastEntrants(): readonly Entrant[] | undefined {
  return recalled("players", (entrants: readonly Entrant[]) =>
    entrants.length < PLAYER_COUNT.least
      ? undefined
      : entrants.map(({ name, bot }) => ({ name: name.trim(), bot: BOT_NAMES.find((each) => each === bot) ?? null })),
  );
}

/** A choice is kept for each thing that the server offers, so that a server with a new variant opens with that. */
const keyOf = (offered: Base | undefined) => `rules/${typeof offered === "object" ? offered.name : (offered ?? "")}`;

export function keepChoice(choice: RulesChoice, offered: Base | undefined): void {
  keep(keyOf(offered), JSON.stringify({ ...choice, base: choice.base === offered ? undefined : choice.base }));
}

export function lastChoice(offered: Base | undefined): RulesChoice | undefined {
  return recalled(keyOf(offered), ({ base, changes = {}, plugins = [] }: Partial<RulesChoice>) => {
    const known =
      typeof base === "object" ? base.rules.board.length > 0 && base : RULES_NAMES.find((name) => name === base);
    const changed = [...SUMS, ...SWITCHES].filter((name) => ["number", "boolean"].includes(typeof changes[name]));
    return {
      base: known || (offered ?? "official"),
      changes: Object.fromEntries(changed.map((name) => [name, changes[name]])),
      plugins: PLUGINS.filter((id) => plugins.includes(id)),
    };
  });
}
