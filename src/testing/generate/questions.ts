import { groupOf } from "../../engine/core/lookup.js";
import type { GameState } from "../../engine/state.js";
import { type Call, call } from "../../facade/writing/lines.js";

const each = (commands: readonly string[], args?: Call["args"]) => commands.map((command) => call(command, args));

export const placeIDs = ({ rules }: GameState) => rules.board.map((_, index) => index + 1);

/** The queries that tell how play stands. */
export function turnQuestions(state: GameState): Call[] {
  return [
    ...state.players.flatMap(({ name: playerName }) =>
      each(["getPlayerPosition", "getPlayerMoney", "playerIsOnJail"], { playerName }),
    ),
    ...each(["getNumberOfPlayers", "gameIsOver", "getCurrentPlayer"]),
  ];
}

/** The queries whose answers a script follows from move to move. */
export function runningQuestions(state: GameState): Call[] {
  return [
    ...turnQuestions(state),
    ...each(["getCommands", "getBankHouses", "getBankHotels"]),
    ...each(["getCurrentChanceCardNumber", "getCurrentChanceCardDescription"]),
    ...each(["getCurrentChestCardNumber", "getCurrentChestCardDescription"]),
  ];
}

/** Likewise, for the groups in which a deed is not as it was. */
export function deedQuestions(state: GameState, was: GameState["deeds"] | undefined): Call[] {
  return placeIDs(state)
    .filter((placeID) =>
      groupOf(state, placeID % state.deeds.length).some((place) => state.deeds[place] !== was?.[place]),
    )
    .flatMap((placeID) => each(["getPlaceOwner", "getPropertyRent", "isMortgaged"], { placeID }));
}

export function playerQuestions(playerName: string): Call[] {
  return each(["getPlayerToken", "getPlayerPosition", "getPlayerMoney", "getPlayerDeeds", "playerIsOnJail"], {
    playerName,
  });
}

export function placeQuestions(placeID: number): Call[] {
  return each(["getPlaceName", "getPlaceGroup", "getPlacePrice", "getPlaceOwner", "getPropertyRent", "isMortgaged"], {
    placeID,
  });
}
