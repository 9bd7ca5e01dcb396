import { playerAt } from "../../engine/core/lookup.js";
import type { ScriptedGame } from "../../facade/scripted-game.js";
import type { Call } from "../../facade/writing/lines.js";

const NEED_A_DEED = ["getPlacePrice", "getPlaceOwner", "isMortgaged", "mortgage", "unmortgage", "giveDeedToPlayer"];
const STAGING = /^(give\w+ToPlayer|force|activate|set)/;

/** Whether every correct implementation must answer a command alike. Where ours merely chose, a script must not ask. */
export function isSettled({ command, args }: Call, game: ScriptedGame | undefined): boolean {
  if (!game) return true;
  const { phase, rules } = game.state;
  // A utility that is switched off may or may not count as a deed.
  const isIdleUtility = (place: number) => !rules.utilities && rules.board[place]?.kind === "utility";

  if (command === "buy" && game.lastThrower !== undefined) {
    // Nothing says where a bankrupt's token stands.
    const { out, position } = playerAt(game.state, game.lastThrower);
    return !out && !isIdleUtility(position);
  }
  if (NEED_A_DEED.includes(command) && isIdleUtility(Number(args.placeID))) return false;
  if (STAGING.test(command)) return phase.type === "roll";
  // Whoever owes the fine for a third miss may be in jail still, or out of it already.
  const owesFine = phase.type === "debt" && phase.payment.reason === "jailFine";
  return !(owesFine && ["playerIsOnJail", "pay", "useCard"].includes(command));
}
