import { type Plugin, type Seat } from "../../plugin/index.js";
import { appealOf } from "./board.js";
import { defineShipped } from "./define-shipped.js";
import { areSeats, lappedAfter } from "./seats.js";
import { type DieState, thirdDie, withoutFace } from "./third-die.js";

const EXTRA_CASH = 1000;

type Settings = { fromStart: boolean };
type Data = { bus: number; triples: number };
type State = DieState & { readonly lapped: readonly Seat[] };

/** The third die of Hasbro's 2007 rulebook. Each player throws it once they have passed Go, or with `fromStart` at once. */
export const speedDie: Plugin<{ fromStart: boolean }> = /* @__PURE__ */ define();

function define() {
  const die = thirdDie<Settings, State, Data>((game, first, second) =>
    game.ask("bus", [...new Set([first, second || first, first + second])]),
  );
  return defineShipped<Settings, State, Data, "move" | "mrMonopoly" | "bus" | "triples">({
    ...die,
    id: "speedDie",
    settings: { fromStart: false },
    state: { lapped: [], face: null },
    rules: ({ startingCash }, { fromStart }) => (fromStart ? {} : { startingCash: startingCash + EXTRA_CASH }),

    remember: {
      // A throw in jail, or for a card's rent, has no third die.
      rolled: ({ state }, { reason }) => (reason === "move" ? state : withoutFace(state)),
      moved({ state }, event) {
        const lapped = lappedAfter(state.lapped, event);
        const face = event.reason === "jail" ? null : state.face;
        return lapped === state.lapped && face === state.face ? state : { lapped, face };
      },
    },

    throw(game) {
      const hasDie = game.settings.fromStart || game.state.lapped.includes(game.player);
      if (hasDie) game.chance("die");
      else game.setState(withoutFace(game.state));
      return hasDie;
    },

    decisions: {
      ...die.decisions,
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
    },

    invariants: [
      ...die.invariants,
      {
        name: "lappersArePlayers",
        description: "Those who have passed Go are players.",
        state: ({ state, view }) => areSeats(state.lapped, view),
      },
    ],
  });
}
