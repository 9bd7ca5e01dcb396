import { firstDifference } from "../../kit/json.js";
import { isRefused } from "../../kit/violation.js";
import { playerAt } from "../core/lookup.js";
import { isWayForward } from "../core/rulebook.js";
import { waitingFor } from "../seats.js";
import type { MonopolyGame } from "../variant.js";
import type { MonopolyInvariant } from "./index.js";
import { generalPluginInvariants } from "./plugins.js";

/** What must hold between a game's own functions. They are made for each game, so that a wrapped `reduce` is the one asked. */
export function legalityInvariants(game: MonopolyGame): MonopolyInvariant[] {
  return [
    {
      name: "illegalActionsAreRefused",
      step({ before, action }) {
        const refusal = game.checkAction(before, action);
        if (!refusal || !("player" in action)) return true;
        const listed = game.legalActions(before, action.player).some((legal) => !firstDifference(legal, action));
        return listed || `${JSON.stringify(action)} was played, though it is not legal (${refusal.code})`;
      },
    },
    {
      name: "thereIsAWayForward",
      state(state) {
        const stuck = waitingFor(state).find(
          (seat) =>
            !game.legalActions(state, seat).some((action) => isWayForward(action) && !isRefused(game, state, action)),
        );
        return (
          stuck === undefined ||
          `the game waits for ${playerAt(state, stuck).name} in phase ${state.phase.type}, and no move takes it on`
        );
      },
    },
    ...generalPluginInvariants(game),
  ];
}
