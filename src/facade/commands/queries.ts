import { stockOf } from "../../engine/core/holdings.js";
import { cardAt, deedAt, placeAt, playerAt, propertyAt } from "../../engine/core/lookup.js";
import { usableHooks } from "../../engine/plugins/naming.js";
import { rentShown } from "../../engine/plugins/reader.js";
import { currentPlayer, debtOf, playersIn } from "../../engine/seats.js";
import type { Building, GameState, Seat } from "../../engine/state.js";
import { groupName, placeNumber } from "../../rules/board.js";
import type { DeckName } from "../../rules/cards.js";
import { printedText } from "../../text/cards.js";
import { BANK, deedNumbered, placeID, placeNumbered, playerName, seatNamed } from "../arguments.js";
import { CANNOT_MORTGAGE } from "../messages.js";
import { fail, gameCommand } from "../session.js";
import { listedWords } from "../words.js";

export function query(doc: string, answer: (state: GameState) => unknown) {
  return gameCommand({ doc, run: ({ state }) => answer(state) });
}

export function playerQuery(doc: string, answer: (state: GameState, seat: Seat) => unknown) {
  return gameCommand({ doc, params: [playerName], run: ({ state }, name) => answer(state, seatNamed(state, name)) });
}

export function placeQuery(doc: string, answer: (state: GameState, place: number) => unknown) {
  return gameCommand({
    doc,
    params: [placeID],
    run: ({ state }, number) => answer(state, placeNumbered(state, number)),
  });
}

function deedQuery(doc: string, noDeed: string, answer: (state: GameState, place: number) => unknown) {
  return gameCommand({
    doc,
    params: [placeID],
    run: ({ state }, number) => answer(state, deedNumbered(state, number, noDeed)),
  });
}

export const moneyOf = (state: GameState, seat: Seat) =>
  playerAt(state, seat).cash - (debtOf(state, seat)?.payment.amount ?? 0);

const CORNERS = ["go", "jail", "freeParking", "goToJail"];

const topCard = (state: GameState, deck: DeckName) => state.secrets[deck][0] ?? fail("The deck is empty");
const topText = (state: GameState, deck: DeckName) =>
  printedText(cardAt(state, deck, topCard(state, deck)), state.rules);

function stockLeft(state: GameState, building: Building): number | string {
  const stock = stockOf(state, building);
  return stock === Infinity ? "unlimited" : stock;
}

export const queryCommands = {
  getNumberOfPlayers: query("How many players are still in.", (state) => playersIn(state).length),
  gameIsOver: query("Whether the game has ended.", ({ phase }) => phase.type === "over"),
  getCurrentPlayer: query(
    "The player whom the game waits for; at the end, the winner.",
    (state) => playerAt(state, currentPlayer(state)).name,
  ),
  getCommands: gameCommand({ doc: "The words for what the current player is offered.", run: listedWords }),

  getPlayerToken: playerQuery("The colour of a player's token.", (state, seat) => playerAt(state, seat).token),
  getPlayerMoney: playerQuery("A player's cash, less the payment that they owe in a special turn.", moneyOf),
  getPlayerPosition: playerQuery("The place where a player's token stands.", (state, seat) =>
    placeNumber(state.rules.board, playerAt(state, seat).position),
  ),
  playerIsOnJail: playerQuery("Whether a player is a prisoner.", (state, seat) => playerAt(state, seat).inJail),
  getPlayerDeeds: playerQuery("The names of a player's deeds, in order of acquisition.", (state, seat) =>
    playerAt(state, seat).deeds.map((place) => placeAt(state, place).name),
  ),

  getPlaceName: placeQuery("A place's name.", (state, place) => placeAt(state, place).name),
  getPlaceGroup: placeQuery(
    "A street's colour, or railroad, utility, chance, chest, tax or corner.",
    (state, place) => {
      const spot = placeAt(state, place);
      return CORNERS.includes(spot.kind) ? "corner" : groupName(spot);
    },
  ),
  getPlacePrice: deedQuery(
    "A deed's price.",
    "This place can't be sold",
    (state, place) => propertyAt(state, place).price,
  ),
  getPlaceOwner: deedQuery("The name of a deed's owner, or `bank`.", "This place can't be owned", (state, place) => {
    const { owner } = deedAt(state, place);
    return owner === null ? BANK : playerAt(state, owner).name;
  }),
  getPropertyRent: gameCommand({
    doc: "What a visitor pays on a street now; the base rent if it is unowned.",
    params: [placeID],
    run({ state, engine }, number) {
      const place = placeNumbered(state, number);
      if (placeAt(state, place).kind !== "street") fail("This place doesn't have a rent");
      return rentShown(usableHooks(engine, state.rules), state, place);
    },
  }),
  isMortgaged: deedQuery(
    "Whether a deed is mortgaged.",
    CANNOT_MORTGAGE,
    (state, place) => deedAt(state, place).mortgaged,
  ),

  getBankHouses: query("The houses left in the bank.", (state) => stockLeft(state, "house")),
  getBankHotels: query("The hotels left in the bank.", (state) => stockLeft(state, "hotel")),

  getCurrentChanceCardNumber: query("The number of the top Chance card.", (state) => topCard(state, "chance")),
  getCurrentChanceCardDescription: query("The text of the top Chance card.", (state) => topText(state, "chance")),
  getCurrentChestCardNumber: query("The number of the top Community Chest card.", (state) => topCard(state, "chest")),
  getCurrentChestCardDescription: query("The text of the top Community Chest card.", (state) =>
    topText(state, "chest"),
  ),
};
