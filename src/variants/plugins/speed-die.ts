import { definePlugin, type PluginGame, type PluginView, rentOf, type Seat } from "../../plugin/index.js";
import { areSeats, lappedAfter } from "./seats.js";

const FACES = ["1", "2", "3", "bus", "mrMonopoly", "mrMonopoly"];
const EXTRA_CASH = 1000;

/** The third die of Hasbro's 2007 rulebook. Each player throws it once they have passed Go, or with `fromStart` at once. */
export const speedDie = /* @__PURE__ */ definePlugin({
  id: "speedDie",
  settings: { fromStart: false },
  /** `face` is that of the last throw. Mr. Monopoly shows only until his move has been made. */
  state: { lapped: [] as readonly Seat[], face: null as string | null },
  data: {} as { bus: number; triples: number },
  guarded: false,
  rules: ({ startingCash }, { fromStart }) => (fromStart ? {} : { startingCash: startingCash + EXTRA_CASH }),

  remember: {
    // A throw in jail, or for a card's rent, has no third die.
    rolled: ({ state }, { reason }) => (reason === "move" || state.face === null ? state : { ...state, face: null }),
    moved({ state }, event) {
      const lapped = lappedAfter(state.lapped, event);
      const face = event.reason === "jail" ? null : state.face;
      return lapped === state.lapped && face === state.face ? state : { lapped, face };
    },
  },

  throw(game) {
    const { lapped, face } = game.state;
    const hasDie = game.settings.fromStart || lapped.includes(game.player);
    if (hasDie) game.chance("die");
    else if (face !== null) game.setState({ lapped, face: null });
    return hasDie;
  },

  chances: {
    die: {
      outcomes: FACES,
      text: {
        en: ({ data }) => `The speed die shows ${{ bus: "the bus", mrMonopoly: "Mr. Monopoly" }[data] ?? data}.`,
        "pt-BR": ({ data }) =>
          `O dado veloz mostra ${{ bus: "o ônibus", mrMonopoly: "o Sr. Monopoly" }[data] ?? data}.`,
        it: ({ data }) => `Il dado veloce mostra ${{ bus: "l'autobus", mrMonopoly: "Mr. Monopoly" }[data] ?? data}.`,
      },
      play(game, face) {
        const [first, second] = whiteDice(game);
        game.setState({ lapped: game.state.lapped, face });
        if (first !== second) move(game);
        else if (first === pipsOf(face)) game.ask("triples", otherPlaces(game));
        else game.countThrow(true, "move");
      },
    },
  },

  steps: {
    move,
    mrMonopoly(game) {
      if (game.state.face !== "mrMonopoly") return;
      game.setState({ lapped: game.state.lapped, face: null });
      const place =
        nextWhere(game, (each) => game.priceOf(each) !== null) ?? nextWhere(game, (each) => game.rentAt(each) > 0);
      if (place !== undefined) game.moveTo(place);
    },
  },

  decisions: {
    bus: {
      title: {
        en: ({ player }) => `${player}, how far will the bus take you?`,
        "pt-BR": ({ player }) => `${player}, até onde você vai de ônibus?`,
        it: ({ player }) => `${player}, dove ti porta l'autobus?`,
      },
      label: {
        en: ({ data }) => `Move ${data}`,
        "pt-BR": ({ data }) => `Andar ${data}`,
        it: ({ data }) => `Avanza di ${data}`,
      },
      play: (game, steps) => game.move(steps),
      score: (game, steps) => appealOf(game, steps),
    },
    triples: {
      isPlace: true,
      title: {
        en: ({ player }) => `${player} has thrown triples: go to any place`,
        "pt-BR": ({ player }) => `${player} tirou uma trinca: vá para qualquer casa`,
        it: ({ player }) => `${player} ha fatto un tris: vai su una casella a scelta`,
      },
      play: (game, place) => game.moveTo(place),
      score: (game, place) => appealOf(game, place - positionOf(game) + game.view.deeds.length),
    },
  },

  rent(game, rent, place) {
    const pips = pipsOf(game.state.face);
    if (pips === 0) return rent;
    // The third die's share, which is nothing where the rent does not depend on the throw.
    const { view } = game;
    return rent + rentOf(view, place, pips + 1) - rentOf(view, place, 1);
  },

  allow: { build: betweenMoves, proposeTrade: betweenMoves },
  refusals: {
    betweenMoves: {
      en: "Nobody builds or trades until Mr. Monopoly's move has been made.",
      "pt-BR": "Ninguém constrói nem negocia antes da jogada do Sr. Monopoly.",
      it: "Nessuno costruisce o scambia prima della mossa di Mr. Monopoly.",
    },
  },

  invariants: [
    {
      name: "speedDieIsSound",
      description: "The speed die shows one of its faces, and those who have passed Go are players.",
      state: ({ state, view }) => (state.face === null || FACES.includes(state.face)) && areSeats(state.lapped, view),
    },
    {
      name: "triplesAreNotDoubles",
      description: "Triples earn no further throw.",
      step: ({ before, action }) => action.type !== "plugin" || action.name !== "triples" || !before.view.turn.throwDue,
    },
  ],
});

type Game = PluginView<unknown, { readonly face: string | null }>;

const positionOf = ({ view, player }: Game) => view.players[player]?.position ?? 0;
const whiteDice = ({ view }: Game) => view.turn.dice ?? [0, 0];

/** The pictures count as nothing. */
function pipsOf(face: string | null): number {
  return face === "1" ? 1 : face === "2" ? 2 : face === "3" ? 3 : 0;
}

function move(game: PluginGame<unknown, Game["state"], Record<"bus" | "triples", number>>): void {
  const [first, second] = whiteDice(game);
  const { face } = game.state;
  if (face === "bus")
    return game.ask("bus", first === second ? [first, first + second] : [first, second, first + second]);
  game.move(first + second + pipsOf(face));
  if (face === "mrMonopoly") game.next("mrMonopoly");
}

/** In the order in which the token would reach them. */
function otherPlaces({ view: { players, deeds }, player }: Game): number[] {
  const from = players[player]?.position ?? 0;
  const places = [];
  for (let steps = 1; steps < deeds.length; steps++) places.push((from + steps) % deeds.length);
  return places;
}

function nextWhere(game: Game, isWanted: (place: number) => boolean): number | undefined {
  const from = positionOf(game);
  const { length } = game.view.deeds;
  for (let steps = 1; steps < length; steps++) if (isWanted((from + steps) % length)) return (from + steps) % length;
  return undefined;
}

function betweenMoves(game: Game): string | undefined {
  if (game.state.face !== "mrMonopoly") return undefined;
  const { phase, agenda } = game.view;
  const isPending = agenda.some((task) => task.type === "plugin" && task.name === "mrMonopoly");
  return isPending && phase.type !== "debt" ? "betweenMoves" : undefined;
}

/** Roughly what a move of so many places would bring. */
function appealOf(game: Game, steps: number): number {
  const { rules, players } = game.view;
  const { position = 0, cash = 0 } = players[game.player] ?? {};
  const place = (position + steps) % rules.board.length;
  const price = game.priceOf(place);
  const kind = rules.board[place]?.kind;
  const setback = kind === "tax" || kind === "goToJail" ? rules.salary / 2 : 0;
  const salary = place <= position ? rules.salary : 0;
  return salary + (price !== null && price <= cash ? price : 0) - game.rentAt(place) - setback;
}
