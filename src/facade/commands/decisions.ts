import { currentPlayer } from "../../engine/seats.js";
import type { Building, Seat } from "../../engine/state.js";
import { param } from "../../script/index.js";
import { bundleOf, indexOfPlace, placeID, playerName, seatNamed } from "../arguments.js";
import { interject, WORDINGS } from "../messages.js";
import type { ScriptedGame } from "../scripted-game.js";
import { gameCommand } from "../session.js";

/** A move that only the awaited player can make, so that a script need not name them. */
function awaited(type: "decline" | "keepMortgage" | "acceptTrade" | "refuseTrade" | "endTurn", doc: string) {
  return gameCommand({ doc, run: (game) => interject(game, { type, player: currentPlayer(game.actual) }) });
}

function named(type: "pass" | "withdrawTrade" | "resign", doc: string) {
  return gameCommand({
    doc,
    params: [playerName],
    run: (game, name) => interject(game, { type, player: seatNamed(game.state, name) }),
  });
}

function siteOf({ state }: ScriptedGame, name: string, number: number): { player: Seat; place: number } {
  return { player: seatNamed(state, name), place: indexOfPlace(state, number) };
}

function buildingFor(type: "build" | "sell", doc: string) {
  const kinds: readonly Building[] = ["house", "hotel"];
  return gameCommand({
    doc,
    params: [
      playerName,
      placeID,
      param.optional(param.oneOf("building", kinds, "Needed only where a hotel stands beside houses.")),
    ],
    run: (game, name, number, building) =>
      interject(game, { type, ...siteOf(game, name, number), ...(building && { building }) }, WORDINGS[type]),
  });
}

function mortgageFor(type: "mortgage" | "unmortgage", doc: string) {
  return gameCommand({
    doc,
    params: [playerName, placeID],
    run: (game, name, number) => interject(game, { type, ...siteOf(game, name, number) }, WORDINGS[type]),
  });
}

const ITEMS =
  "places by number or name, cash as `$100`, jail cards as `chance` or `chest`, and a plug-in's goods as `loan:100`";
const terms = [
  param.list("give", `What the offer's maker gives: ${ITEMS}.`),
  param.list("take", "What they receive, likewise."),
] as const;

export const decisionCommands = {
  decline: awaited("decline", "Turns down the deed on offer."),
  endTurn: awaited("endTurn", "Ends the turn, under rules where the throw does not."),
  payTax: gameCommand({
    doc: "Chooses how to pay Income Tax.",
    params: [param.oneOf("choice", ["flat", "percent"], "The flat sum, or the percentage of assets.")],
    run: (game, choice) => interject(game, { type: "payTax", player: currentPlayer(game.actual), choice }),
  }),
  choose: gameCommand({
    doc: "Takes one of the options of a card that gives a choice.",
    params: [param.integer("option", "Counted from 1.")],
    run: (game, option) => interject(game, { type: "choose", player: currentPlayer(game.actual), option: option - 1 }),
  }),
  resign: named("resign", "A player leaves the game."),

  buildFor: buildingFor(
    "build",
    "`build` by a named player, in turn or out of it. It also places an auctioned building.",
  ),
  sellFor: buildingFor("sell", "`sell` by a named player."),
  mortgageFor: mortgageFor("mortgage", "`mortgage` by a named player."),
  unmortgageFor: mortgageFor("unmortgage", "`unmortgage` by a named player."),
  keepMortgage: awaited("keepMortgage", "Leaves a deed that was just received mortgaged."),

  bid: gameCommand({
    doc: "Bids in the open auction.",
    params: [playerName, param.integer("amount", "More than the highest bid.")],
    run: (game, name, amount) => interject(game, { type: "bid", player: seatNamed(game.state, name), amount }),
  }),
  pass: named("pass", "Passes until the next bid."),

  proposeTrade: gameCommand({
    doc: "One player makes another an offer.",
    params: [
      param.text("from", "The player who makes the offer."),
      param.text("to", "The player who answers it."),
      ...terms,
    ],
    run(game, from, to, give, take) {
      const { state } = game;
      const parties = { player: seatNamed(state, from), to: seatNamed(state, to) };
      interject(game, { type: "proposeTrade", ...parties, give: bundleOf(game, give), take: bundleOf(game, take) });
    },
  }),
  counterTrade: gameCommand({
    doc: "Answers the open offer with another.",
    params: terms,
    run(game, give, take) {
      const { actual } = game;
      interject(game, {
        type: "counterTrade",
        player: currentPlayer(actual),
        give: bundleOf(game, give),
        take: bundleOf(game, take),
      });
    },
  }),
  acceptTrade: awaited("acceptTrade", "Accepts the open offer."),
  refuseTrade: awaited("refuseTrade", "Refuses the open offer."),
  withdrawTrade: named("withdrawTrade", "The maker of the open offer takes it back."),
};
