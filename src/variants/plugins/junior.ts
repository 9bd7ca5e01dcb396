import { type GameView, playersIn, type PluginGame, type PluginView, type Seat } from "../../plugin/index.js";
import { appealOf, cashOf, placesWhere, priceAt, stepsTo } from "./board.js";
import { defineShipped } from "./define-shipped.js";
import { areSeats } from "./seats.js";

const TOKENS = ["car", "ship", "cat", "dog"];
/** What each player after the second takes off everybody's starting cash. */
const CASH_CUT = 2;

type Settings = { markers: number };
type View = PluginView<Settings, unknown>;

/** Junior's starting cash, its forced buying, its cards and its ending. A player has so many `markers` for streets. */
export const juniorRules = /* @__PURE__ */ defineShipped({
  id: "juniorRules",
  settings: { markers: 12 },
  /** Those who hold their token's card. */
  state: [] as readonly Seat[],
  data: {} as {
    freeStreet: string | number;
    freeGroup: readonly string[];
    street: number;
    tokenPick: { token: string };
    pick: number;
  },

  on: {
    gameStarted(game) {
      const { players, rules } = game.view;
      const amount = Math.min(CASH_CUT * (players.length - 2), rules.startingCash);
      for (const from of players.keys()) game.charge({ from, amount });
    },
    // A prisoner's card waits for a turn that they begin free.
    turnStarted(game) {
      const { state, player } = game;
      if (!state.includes(player) || game.view.players[player]?.inJail) return;
      game.setState(state.filter((seat) => seat !== player));
      const streets = streetsToPick(game);
      if (streets.length > 0) game.ask("pick", streets);
    },
  },

  price: (game, price) => (hasMarker(game) ? price : null),
  land(game, place) {
    const price = game.priceFor(place);
    if (price === null || price <= cashOf(game)) return false;
    game.charge({ amount: price });
    return true;
  },
  shortfall(game, { to }) {
    game.tell("cannotPay");
    game.charge({ to, amount: cashOf(game) });
    game.next("countCash");
    return true;
  },

  steps: {
    countCash(game) {
      const { view, player } = game;
      const others = playersIn(view).filter((seat) => seat !== player);
      const richest = highest(others, (seat) => view.players[seat]?.cash ?? 0);
      game.end(
        "mostCash",
        highest(richest, (seat) => streetValue(view, seat)),
      );
    },
    freeStreet(game, street) {
      const [place] = placesWhere(game, (each) => each === street || game.view.rules.board[each]?.name === street);
      if (place !== undefined) takeFree(game, place);
    },
    freeGroup(game, groups) {
      const { board } = game.view.rules;
      const streets = placesWhere(
        game,
        (place) => board[place]?.kind === "street" && groups.includes(board[place].group),
      );
      if (streets.length > 0) game.ask("street", streets);
    },
    tokenPick(game, { token }) {
      const seat = seatWith(game.view, token);
      if (seat !== undefined && !game.state.includes(seat)) {
        game.setState([...game.state, seat]);
        game.tell("pickComes", null, seat);
      }
      game.draw("chance");
    },
  },

  decisions: {
    street: {
      choosesPlace: true,
      title: {
        en: ({ player }) => `${player}, which street will you hop to?`,
        "pt-BR": ({ player }) => `${player}, para qual rua você vai?`,
        it: ({ player }) => `${player}, su quale via vuoi andare?`,
      },
      play: takeFree,
      score: (game, place) => (game.priceFor(place) ?? 0) + appealOf(game, stepsTo(game, place)),
    },
    pick: {
      choosesPlace: true,
      title: {
        en: ({ player }) => `${player}, pick a street to buy`,
        "pt-BR": ({ player }) => `${player}, escolha uma rua para comprar`,
        it: ({ player }) => `${player}, scegli una via da comprare`,
      },
      play(game, place) {
        const owner = game.view.deeds[place]?.owner ?? null;
        game.skipThrow();
        game.moveTo(place, { land: owner === null });
        if (owner === null) return;
        game.charge({ to: owner, amount: priceAt(game.view, place) });
        game.moveDeed(place, game.player);
      },
      // The dearest that leaves half the cash, or else the cheapest.
      score: (game, place) => priceAt(game.view, place) * (2 * priceAt(game.view, place) <= cashOf(game) ? 1 : -1),
    },
  },

  events: {
    cannotPay: {
      en: ({ player }) => `${player} cannot pay.`,
      "pt-BR": ({ player }) => `${player} não consegue pagar.`,
      it: ({ player }) => `${player} non può pagare.`,
    },
    pickComes: {
      en: ({ player }) => `${player} gets the card, and will pick a street next turn.`,
      "pt-BR": ({ player }) => `${player} fica com a carta e escolhe uma rua na próxima vez.`,
      it: ({ player }) => `${player} riceve la carta e al prossimo turno sceglie una via.`,
    },
  },
  endings: {
    mostCash: {
      en: "The others count their cash.",
      "pt-BR": "Os outros contam o dinheiro.",
      it: "Gli altri contano i soldi.",
    },
  },

  invariants: [
    {
      name: "pickersArePlayers",
      description: "Those who hold a token's card are players.",
      state: ({ state, view }) => areSeats(state, view),
    },
  ],
});

function hasMarker({ view, player, settings }: View): boolean {
  return (view.players[player]?.deeds.length ?? 0) < settings.markers;
}

function takeFree(game: View & Pick<PluginGame, "moveTo" | "moveDeed">, place: number): void {
  const isFree = game.priceFor(place) !== null;
  game.moveTo(place, { land: !isFree });
  if (isFree) game.moveDeed(place, game.player);
}

/** The bank's streets or, if it has none, the other players'. */
function streetsToPick(game: View): number[] {
  if (!hasMarker(game)) return [];
  const forSale = placesWhere(game, (place) => game.priceFor(place) !== null);
  const isAnothers = (place: number) => (game.view.deeds[place]?.owner ?? game.player) !== game.player;
  return forSale.length > 0 ? forSale : placesWhere(game, isAnothers);
}

/** Players whose tokens are none of Junior's get those that are left, in order. */
function seatWith({ players }: GameView, token: string): Seat | undefined {
  const own = players.map((player) => player.token.toLowerCase());
  const spare = TOKENS.filter((each) => !own.includes(each));
  const seat = own.map((each) => (TOKENS.includes(each) ? each : spare.shift())).indexOf(token);
  return players[seat]?.out === false ? seat : undefined;
}

function streetValue(view: GameView, seat: Seat): number {
  return (view.players[seat]?.deeds ?? []).reduce((sum, place) => sum + priceAt(view, place), 0);
}

function highest(seats: readonly Seat[], valueOf: (seat: Seat) => number): Seat[] {
  const most = Math.max(...seats.map(valueOf));
  return seats.filter((seat) => valueOf(seat) === most);
}
