import {
  type GameView,
  playersIn,
  type PluginGame,
  type PluginView,
  rentOf,
  type Seat,
  worthOf,
} from "../../plugin/index.js";
import { defineShipped } from "./define-shipped.js";
import { areSeats } from "./seats.js";

type Settings = { readonly votes: number };
/** Who has voted for the single tax, what the treasury holds, and how many public works it has paid for. */
type State = { readonly voters: readonly Seat[]; readonly treasury: number; readonly works: number };

const UNTAXED: State = { voters: [], treasury: 0, works: 0 };
const COST_OF_A_WORK = 50;
const RAISE = 10;

/**
 * The single tax of the Landlord's Game. Once it has so many `votes`, the rent of land goes to a public treasury, which
 * spends it for everybody. All win together when the poorest has doubled the starting cash.
 */
export const prosperity = /* @__PURE__ */ defineShipped({
  id: "prosperity",
  settings: { votes: 2 },
  state: UNTAXED,
  data: {} as { boughtOut: number; college: number; wages: number; landRent: number },

  actions: {
    vote: {
      label: { en: "Vote for the single tax", "pt-BR": "Votar no imposto único", it: "Vota per l'imposta unica" },
      choices: (game) => (isTaxed(game) || game.state.voters.includes(game.player) ? [] : [null]),
      play(game) {
        game.setState({ ...game.state, voters: [...game.state.voters, game.player] });
        game.tell("voted");
        if (isTaxed(game)) game.tell("singleTax");
        game.next("checkEnding");
      },
      // Whoever is behind has most to gain from a shared ending.
      score({ view, player }) {
        const worths = playersIn(view).map((seat) => worthOf(view, seat));
        return Math.max(...worths) - worthOf(view, player) - view.rules.salary;
      },
    },
  },

  on: {
    paid(game, { reason, to, amount, place }) {
      if (!isTaxed(game)) return;
      if (reason === "rent" && typeof to === "number" && place !== null) {
        const tax = Math.min(amount, landRentOf(game.view, place, amount), game.view.players[to]?.cash ?? 0);
        if (tax > 0) {
          game.setState({ ...game.state, treasury: game.state.treasury + tax });
          game.tell("landRent", place, to);
          game.charge({ from: to, amount: tax });
          game.next("spend", null, to);
        }
      }
      checkEnding(game);
    },
    playerOut: (game) => game.next("checkEnding"),
  },

  steps: {
    spend(game) {
      const { treasury, works } = game.state;
      const count = Math.floor(treasury / COST_OF_A_WORK);
      const { view } = game;
      const places = worksOn(view);
      game.setState({ ...game.state, treasury: treasury - count * COST_OF_A_WORK, works: works + count });
      for (const place of places.slice(works, works + count)) {
        const owner = view.deeds[place]?.owner ?? null;
        game.tell(view.rules.board[place]?.kind === "goToJail" ? "college" : "boughtOut", place);
        if (owner === null) continue;
        game.moveDeed(place, null);
        game.charge({ from: "bank", to: owner, amount: COST_OF_A_WORK });
      }
      if (count > 0 && raiseOf(game) > 0) game.tell("wages", view.rules.salary + raiseOf(game));
    },
    checkEnding(game) {
      if (isTaxed(game) && allProsper(game.view)) game.end("prosperity", playersIn(game.view));
    },
  },

  land: (game, place) => isPublic(game, place),
  price: (game, price, place) => (isPublic(game, place) ? null : price),
  rent: (game, rent, place) => (isPublic(game, place) ? 0 : rent),
  amount: {
    // A double salary, or two laps, bring the raise twice.
    salary: (game, { amount }) =>
      amount + raiseOf(game) * Math.max(1, Math.round(amount / (game.view.rules.salary || Infinity))),
  },

  events: {
    voted: {
      en: ({ player }) => `${player} votes for the single tax.`,
      "pt-BR": ({ player }) => `${player} vota no imposto único.`,
      it: ({ player }) => `${player} vota per l'imposta unica.`,
    },
    singleTax: {
      en: "The single tax begins: the rent of land now goes to the public treasury.",
      "pt-BR": "Começa o imposto único: o aluguel da terra agora vai para o tesouro público.",
      it: "Inizia l'imposta unica: l'affitto della terra va ora al tesoro pubblico.",
    },
    landRent: {
      en: ({ player, data }, { place }) => `${player} owes the treasury the land rent of ${place(data)}.`,
      "pt-BR": ({ player, data }, { place }) => `${player} deve ao tesouro o aluguel da terra de ${place(data)}.`,
      it: ({ player, data }, { place }) => `${player} deve al tesoro l'affitto della terra di ${place(data)}.`,
    },
    boughtOut: {
      en: ({ data }, { place }) => `The treasury buys out ${place(data)}, which is now free to all.`,
      "pt-BR": ({ data }, { place }) => `O tesouro compra ${place(data)}, que passa a ser grátis para todos.`,
      it: ({ data }, { place }) => `Il tesoro riscatta ${place(data)}, ora gratis per tutti.`,
    },
    college: {
      en: ({ data }, { place }) => `${place(data)} becomes a free college.`,
      "pt-BR": ({ data }, { place }) => `${place(data)} vira uma faculdade gratuita.`,
      it: ({ data }, { place }) => `${place(data)} diventa un'università gratuita.`,
    },
    wages: {
      en: ({ data }, { sum }) => `The salary rises to ${sum(data)}.`,
      "pt-BR": ({ data }, { sum }) => `O salário sobe para ${sum(data)}.`,
      it: ({ data }, { sum }) => `Lo stipendio sale a ${sum(data)}.`,
    },
  },
  endings: {
    prosperity: {
      en: "The poorest player has doubled the starting cash.",
      "pt-BR": "O jogador mais pobre dobrou o dinheiro inicial.",
      it: "Il giocatore più povero ha raddoppiato il denaro iniziale.",
    },
  },
  status: {
    en: ({ data, settings }, { sum }) =>
      data.voters.length < settings.votes
        ? `Votes for the single tax: ${data.voters.length} of ${settings.votes}.`
        : `Treasury: ${sum(data.treasury)}.`,
    "pt-BR": ({ data, settings }, { sum }) =>
      data.voters.length < settings.votes
        ? `Votos no imposto único: ${data.voters.length} de ${settings.votes}.`
        : `Tesouro: ${sum(data.treasury)}.`,
    it: ({ data, settings }, { sum }) =>
      data.voters.length < settings.votes
        ? `Voti per l'imposta unica: ${data.voters.length} su ${settings.votes}.`
        : `Tesoro: ${sum(data.treasury)}.`,
  },

  invariants: [
    {
      name: "treasuryIsSound",
      description: "The treasury and its works are whole numbers, and nothing until the tax begins.",
      state(game) {
        const { voters, treasury, works } = game.state;
        const areCounts = [treasury, works].every((count) => Number.isSafeInteger(count) && count >= 0);
        return areCounts && areSeats(voters, game.view) && (isTaxed(game) || treasury + works === 0);
      },
    },
    {
      name: "publicPlacesAreFree",
      description: "No deed is offered, and no rent is paid, on a place that the treasury has bought out.",
      step: ({ before, events }) =>
        !events.some(
          (event) =>
            (event.type === "deedOffered" || (event.type === "paid" && event.reason === "rent")) &&
            isPublic(before, event.place),
        ),
    },
  ],
});

type Game = PluginView<Settings, State>;

function isTaxed({ state, settings }: Game): boolean {
  return state.voters.length >= settings.votes;
}

/** What the treasury pays for, in order. After these, each work raises the salary. */
function worksOn({ rules: { board } }: GameView): number[] {
  const places = [...board.keys()];
  return ["utility", "railroad", "goToJail"].flatMap((kind) => places.filter((place) => board[place]?.kind === kind));
}

function isPublic(game: Game, place: number | null): boolean {
  const { works } = game.state;
  return works > 0 && place !== null && worksOn(game.view).slice(0, works).includes(place);
}

function raiseOf(game: Game): number {
  return game.state.works === 0 ? 0 : RAISE * Math.max(game.state.works - worksOn(game.view).length, 0);
}

/** All of a rent, or where there are buildings, what the street would earn without them. */
function landRentOf(view: GameView, place: number, paid: number): number {
  const deed = view.deeds[place];
  if (!deed || (deed.houses === 0 && !deed.hotel)) return paid;
  return rentOf({ rules: view.rules, deeds: view.deeds.with(place, { ...deed, houses: 0, hotel: false }) }, place);
}

function allProsper(view: GameView): boolean {
  return view.players.every(({ out, cash }) => out || cash >= 2 * view.rules.startingCash);
}

/** The step looks again once the payments that are queued have been made. */
function checkEnding(game: Game & Pick<PluginGame, "end" | "next">): void {
  if (allProsper(game.view)) game.next("checkEnding");
}
