import { deedAt, placeAt, playerAt } from "../../engine/core/lookup.js";
import { worthOf } from "../../engine/property/values.js";
import { waitingFor } from "../../engine/seats.js";
import type { PhaseOf, Seat, Situation } from "../../engine/state.js";
import { fail } from "../session.js";
import { placeQuery, playerQuery, query } from "./queries.js";

const namesOf = (game: Situation, seats: readonly Seat[]) => seats.map((seat) => playerAt(game, seat).name);

function openAuction({ phase }: Situation): PhaseOf<"auction"> {
  return phase.type === "auction" ? phase : fail("There's no auction in progress");
}

/** Queries on what the course's own commands cannot see. */
export const standingCommands = {
  getPhase: query(
    "What the game waits for: roll, purchase, tax, cardChoice, debt, auction, placement, trade, mortgagedDeed, plugin, endTurn or over.",
    ({ phase }) => phase.type,
  ),
  getAwaitedPlayers: query("All whom the game waits for.", (state) => namesOf(state, waitingFor(state))),
  getRound: query("The round, counted from 1.", ({ turn }) => turn.round),
  getWinners: query("Those who have won; empty until the game is over.", (state) =>
    namesOf(state, state.phase.type === "over" ? state.phase.winners : []),
  ),
  getFreeParkingPot: query("The sum that lies on Free Parking.", ({ bank }) => bank.pot),

  getAuctionLot: query("What is being auctioned: a place's name, `house` or `hotel`.", (state) => {
    const { lot } = openAuction(state);
    return typeof lot === "number" ? placeAt(state, lot).name : lot;
  }),
  getHighestBid: query(
    "The highest bid in the open auction, or 0.",
    (state) => openAuction(state).bids[0]?.amount ?? 0,
  ),

  getPlayerWorth: playerQuery("Cash, deeds at their price (half if mortgaged) and buildings at cost.", worthOf),
  getPlayerDeedCount: playerQuery("How many deeds a player has.", (state, seat) => playerAt(state, seat).deeds.length),
  getPlayerJailCards: playerQuery("The deck of each jail card that a player holds.", (state, seat) =>
    playerAt(state, seat).jailCards.map(({ deck }) => deck),
  ),

  getHouses: placeQuery("The houses on a place.", (state, place) => deedAt(state, place).houses),
  hasHotel: placeQuery("Whether a place has a hotel.", (state, place) => deedAt(state, place).hotel),
  getExtraBuilding: placeQuery(
    "The name of a plug-in's building on a place, or `none`.",
    (state, place) => deedAt(state, place).extra?.name ?? "none",
  ),
};
