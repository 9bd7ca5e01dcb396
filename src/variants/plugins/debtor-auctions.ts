import { type PluginView, tradable } from "../../plugin/index.js";
import { cashOf, priceAt } from "./board.js";
import { defineShipped } from "./define-shipped.js";

/** The deed that a debtor is selling, and once its auction is over the winning bid, which is 0 if there was none. */
type Sale = { readonly place: number; readonly bid: number | null } | null;

/** Banco Imobiliário's last resort: a debtor may auction a bare, unmortgaged deed. Without a buyer, the bank pays its price. */
export const debtorAuctions = /* @__PURE__ */ defineShipped({
  id: "debtorAuctions",
  state: null as Sale,
  data: {} as { auctionDeed: number; putUp: number; settle: number },

  actions: {
    auctionDeed: {
      when: "debt",
      choosesPlace: true,
      label: {
        en: ({ data }, { place }) => `Auction ${place(data)}`,
        "pt-BR": ({ data }, { place }) => `Leiloar ${place(data)}`,
        it: ({ data }, { place }) => `Metti all'asta ${place(data)}`,
      },
      choices: (game) => (shortOf(game) > 0 ? saleable(game) : []),
      play(game, place) {
        game.setState({ place, bid: null });
        game.tell("putUp", place);
        game.moveDeed(place, null);
        game.auction(place, game.player);
        game.next("settle", place);
      },
      // Only where mortgages, at half the price, would not do and this might.
      score(game, place) {
        const total = saleable(game).reduce((sum, each) => sum + priceAt(game.view, each), 0);
        const hasBuildings = game.view.deeds.some(
          ({ owner, houses, hotel }) => owner === game.player && (houses > 0 || hotel),
        );
        return !hasBuildings && total / 2 < shortOf(game) && shortOf(game) <= total ? priceAt(game.view, place) : 0;
      },
    },
  },

  remember: {
    auctionEnded: ({ state }, { lot, amount }) =>
      state?.place === lot && state.bid === null ? { place: state.place, bid: amount } : state,
  },

  steps: {
    settle(game, place) {
      const bid = game.state?.bid ?? 0;
      game.charge({ from: "bank", to: game.player, amount: bid > 0 ? bid : priceAt(game.view, place) });
      game.setState(null);
    },
  },

  events: {
    putUp: {
      en: ({ player, data }, { place }) => `${player} puts ${place(data)} up for auction.`,
      "pt-BR": ({ player, data }, { place }) => `${player} põe ${place(data)} em leilão.`,
      it: ({ player, data }, { place }) => `${player} mette all'asta ${place(data)}.`,
    },
  },

  invariants: [
    {
      name: "saleIsSound",
      description: "A debtor's sale is of a place on the board, for a whole sum.",
      state: ({ state, view }) => state === null || (state.place in view.deeds && Number.isSafeInteger(state.bid ?? 0)),
    },
  ],
});

type Game = PluginView<unknown, unknown>;

function shortOf(game: Game): number {
  const { phase } = game.view;
  return phase.type === "debt" ? phase.payment.amount - cashOf(game) : 0;
}

function saleable({ view, player }: Game): number[] {
  return tradable(view, player).deeds.filter((place) => view.deeds[place]?.mortgaged === false);
}
