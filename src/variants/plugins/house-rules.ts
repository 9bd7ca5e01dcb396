// Three of the five house rules that Hasbro adopted in 2014. The other two are the options `freeParkingPot` and `doubleSalaryOnGo`.
import { type PluginView, type Seat } from "../../plugin/index.js";
import { defineShipped } from "./define-shipped.js";
import { areSeats, lappedAfter } from "./seats.js";

/** Lucky Roller: double ones pay a `prize`, before the place is resolved. A throw for a card's rent does not count. */
export const luckyRoller = /* @__PURE__ */ defineShipped({
  id: "luckyRoller",
  settings: { prize: 500 },
  on: {
    rolled(game, { dice: [first, second], reason }) {
      if (first !== 1 || second !== 1 || reason === "rent") return;
      game.tell("lucky");
      game.charge({ from: "bank", to: game.player, amount: game.settings.prize });
    },
  },
  events: {
    lucky: {
      en: ({ player }) => `${player} has thrown double ones, and wins the prize.`,
      "pt-BR": ({ player }) => `${player} tirou dois uns e ganha o prêmio.`,
      it: ({ player }) => `${player} ha fatto doppio uno e vince il premio.`,
    },
  },
});

/** Frozen Assets: an owner collects no rent while in jail. */
export const noRentInJail = /* @__PURE__ */ defineShipped({
  id: "noRentInJail",
  amount: { rent: ({ view }, { to, amount }) => (typeof to === "number" && view.players[to]?.inJail ? 0 : amount) },
});

/** See the Sights: nobody buys, from the bank or at auction, before reaching Go. */
export const noBuyingBeforeALap = /* @__PURE__ */ defineShipped({
  id: "noBuyingBeforeALap",
  /** Those who have reached it. */
  state: [] as readonly Seat[],
  remember: { moved: ({ state }, event) => lappedAfter(state, event) },
  allow: { buy: hasLapped, bid: (game) => isBuildingAuction(game) || hasLapped(game) },
  refusals: {
    noLapYet: {
      en: "Go once round the board before you buy.",
      "pt-BR": "Dê uma volta no tabuleiro antes de comprar.",
      it: "Fai un giro del tabellone prima di comprare.",
    },
  },
  invariants: [
    {
      name: "buyersHaveLapped",
      description: "Whoever gets a deed by purchase or at auction has been round the board.",
      state: ({ state, view }) => areSeats(state, view),
      step: ({ events, after }) =>
        events.every(
          (event) =>
            event.type !== "deedMoved" ||
            (event.reason !== "purchase" && event.reason !== "auction") ||
            after.state.includes(event.to ?? -1),
        ),
    },
  ],
});

function hasLapped({ state, player }: PluginView<unknown, readonly Seat[]>): true | string {
  return state.includes(player) || "noLapYet";
}

function isBuildingAuction({ view: { phase } }: PluginView<unknown, unknown>): boolean {
  return phase.type === "auction" && typeof phase.lot !== "number";
}
