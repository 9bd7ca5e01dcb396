import { groupOf, type Plugin, type PluginGame, type PluginView, rentOf, type Seat } from "../../plugin/index.js";
import { appealOf, nextWhere, placesWhere, positionOf, stepsTo } from "./board.js";
import { defineShipped } from "./define-shipped.js";
import { MEGA_WORDS as WORDS } from "./mega-words.js";
import { takesSecondMove, thirdDie, withoutFace } from "./third-die.js";

type Settings = { tickets: number; expiryTickets: number };
/** How many bus tickets each seat holds, and how many of each kind are still to be drawn. */
type State = {
  readonly face: string | null;
  readonly tickets: readonly number[];
  readonly plainTickets: number;
  readonly expiryTickets: number;
};
type Data = {
  triples: number;
  bus: "ticket" | "ride";
  gift: "ticket" | number;
  birthdayGift: number;
  auction: number;
  useTicket: number;
};
type Game = PluginGame<Settings, State, Data>;
type View = PluginView<unknown, State>;

/** Mega's speed die, its bus tickets, and its places `auction`, `busTicket` and `birthdayGift`. Of the `tickets`, so many are `expiryTickets`. */
export const megaMoves: Plugin<{ tickets: number; expiryTickets: number }> = /* @__PURE__ */ define();

function define() {
  const die = thirdDie<Settings, State, Data>((game, first, second) => {
    game.move(first + second);
    game.next("bus");
  });
  return defineShipped<Settings, State, Data, keyof Data | "move" | "mrMonopoly" | "busTicket" | "ticketUsed">({
    ...die,
    id: "megaMoves",
    settings: { tickets: 16, expiryTickets: 3 },
    state: { face: null, tickets: [], plainTickets: 0, expiryTickets: 0 },

    on: {
      gameStarted(game) {
        const all = Math.min(game.settings.tickets, MOST_TICKETS);
        const expiryTickets = Math.min(game.settings.expiryTickets, all);
        game.setState({
          face: null,
          tickets: game.view.players.map(() => 0),
          plainTickets: all - expiryTickets,
          expiryTickets,
        });
      },
    },
    remember: {
      rolled: ({ state }, { reason }) => (reason === "move" ? state : withoutFace(state)),
      moved: ({ state }, { reason }) => (reason === "jail" ? withoutFace(state) : state),
      playerOut: ({ state }, { player }) => ({ ...state, tickets: state.tickets.with(player, 0) }),
    },
    throw(game) {
      game.chance("die");
      return true;
    },

    steps: {
      ...die.steps,
      bus(game) {
        if (!takesSecondMove(game, "bus")) return;
        if (ticketsLeft(game.state) > 0) game.ask("bus", ["ticket", "ride"]);
        else ride(game);
      },
      busTicket: drawTicket,
      birthdayGift(game, sum) {
        if (ticketsLeft(game.state) > 0) game.ask("gift", [sum, "ticket"]);
        else game.charge({ from: "bank", to: game.player, amount: sum });
      },
      auction(game) {
        const forSale = placesWhere(game, (place) => game.priceFor(place) !== null);
        if (forSale.length > 0) game.ask("auction", forSale);
        else goToHighestRent(game);
      },
    },

    chances: {
      ...die.chances,
      ticket: {
        outcomes: ["ticket", "expiry"],
        text: WORDS.drawn,
        play(game, kind) {
          const { state, player } = game;
          const kept = kind === "expiry" ? state.tickets.map(() => 0) : state.tickets;
          const pile = kind === "expiry" ? "expiryTickets" : "plainTickets";
          game.setState({ ...state, tickets: kept.with(player, (kept[player] ?? 0) + 1), [pile]: state[pile] - 1 });
        },
      },
    },

    decisions: {
      ...die.decisions,
      bus: {
        ...WORDS.bus,
        play: (game, choice) => (choice === "ticket" ? drawTicket(game) : ride(game)),
        score: (_, choice) => (choice === "ticket" ? 1 : 0),
      },
      gift: {
        ...WORDS.gift,
        play: (game, gift) =>
          gift === "ticket" ? drawTicket(game) : game.charge({ from: "bank", to: game.player, amount: gift }),
      },
      auction: {
        choosesPlace: true,
        title: WORDS.auction,
        play: (game, place) => game.auction(place),
        score: ({ view, player }, place) =>
          groupOf(view, place).filter((each) => view.deeds[each]?.owner === player).length,
      },
    },

    actions: {
      useTicket: {
        choosesPlace: true,
        label: WORDS.useTicket,
        choices: (game) => (mayRide(game) ? restOfSide(game) : []),
        play(game, place) {
          const { state, player } = game;
          game.setState({ ...state, face: null, tickets: state.tickets.with(player, ticketsOf(state, player) - 1) });
          game.tell("ticketUsed");
          game.skipThrow();
          moveWithoutThrow(game, place);
        },
        // A ticket is worth keeping until it does clearly better than the likeliest throws.
        score(game, place) {
          const usual = (appealOf(game, 7) + appealOf(game, 8) + appealOf(game, 9)) / 3;
          return appealOf(game, stepsTo(game, place)) - usual - game.view.rules.salary / 2;
        },
      },
    },

    events: { ticketUsed: WORDS.ticketUsed },
    status: WORDS.status,
    invariants: [
      ...die.invariants,
      {
        name: "ticketsAddUp",
        description: "Each seat holds a whole number of tickets, and there are never more than the game began with.",
        state({ state, settings, view }) {
          const counts = [...state.tickets, state.plainTickets, state.expiryTickets];
          return (
            state.tickets.length === view.players.length &&
            counts.every((count) => Number.isInteger(count) && count >= 0) &&
            counts.reduce((sum, count) => sum + count) <= Math.min(settings.tickets, MOST_TICKETS)
          );
        },
      },
    ],
  });
}

/** As many outcomes as a chance may have. */
const MOST_TICKETS = 1000;
const MEAN_THROW = 7;

const ticketsLeft = ({ plainTickets, expiryTickets }: State) => plainTickets + expiryTickets;
const ticketsOf = ({ tickets }: State, seat: Seat) => tickets[seat] ?? 0;

function drawTicket(game: Game): void {
  const { plainTickets, expiryTickets } = game.state;
  const pile = [...Array<string>(plainTickets).fill("ticket"), ...Array<string>(expiryTickets).fill("expiry")];
  if (pile.length > 0) game.chance("ticket", pile);
}

function ride(game: Game): void {
  const { board } = game.view.rules;
  const place = nextWhere(game, (each) => board[each]?.kind === "chance" || board[each]?.kind === "chest");
  if (place !== undefined) game.moveTo(place);
}

/** A rent that depends on the throw then needs a new one. */
function moveWithoutThrow(game: Game, place: number): void {
  const perPip = rentOf(game.view, place);
  const needsThrow = game.rentFor(place, 1) > 0 && rentOf(game.view, place, 2) !== perPip;
  game.moveTo(place, { land: !needsThrow });
  if (needsThrow) game.throwForRent(perPip);
}

function goToHighestRent(game: Game): void {
  // After a ticket the die shows nothing, and the last throw is not this move's.
  const hasThrow = game.state.face !== null;
  const rents = game.view.deeds.map((_, place) => game.rentFor(place, hasThrow ? undefined : MEAN_THROW));
  const highest = Math.max(...rents);
  const place = nextWhere(game, (each) => highest > 0 && rents[each] === highest);
  if (place === undefined) return;
  if (hasThrow) game.moveTo(place);
  else moveWithoutThrow(game, place);
}

function mayRide(game: View): boolean {
  if (ticketsOf(game.state, game.player) === 0) return false;
  const { phase, players } = game.view;
  return phase.type === "roll" && players[game.player]?.inJail === false;
}

/** The places ahead of the token, up to and with the next corner. */
function restOfSide(game: View): number[] {
  const { length } = game.view.deeds;
  const side = Math.ceil(length / 4);
  const from = positionOf(game);
  const corner = Math.min((Math.floor(from / side) + 1) * side, length);
  return Array.from({ length: corner - from }, (_, index) => (from + index + 1) % length);
}
