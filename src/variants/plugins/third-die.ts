// What the speed die does in every edition. Only its bus differs.
import { type DataOf, type PluginDefinition, type PluginGame, type PluginView, rentOf } from "../../plugin/index.js";
import { appealOf, nextWhere, positionOf, stepsTo } from "./board.js";

const FACES = ["1", "2", "3", "bus", "mrMonopoly", "mrMonopoly"];

/** `face` is that of the last throw. One that brings a second move shows only until that has been made. */
export type DieState = { readonly face: string | null };
type View = PluginView<unknown, DieState>;

/** The parts of a plug-in that throws the die, with `game.chance("die")`. */
export function thirdDie<Settings, State extends DieState, Data>(
  onBus: (game: PluginGame<Settings, State, Data>, first: number, second: number) => void,
) {
  function move(game: PluginGame<Settings, State, Data>): void {
    const [first, second] = whiteDice(game);
    const { face } = game.state;
    if (face === "bus") return onBus(game, first, second);
    game.move(first + second + pipsOf(face));
    if (face === "mrMonopoly") game.next("mrMonopoly");
  }

  return {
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
          game.setState({ ...game.state, face });
          if (first !== second) move(game);
          else if (first === pipsOf(face)) game.ask("triples", otherPlaces(game) as DataOf<Data, "triples">[]);
          else game.countThrow(true, "move");
        },
      },
    },

    steps: {
      move,
      mrMonopoly(game) {
        if (!takesSecondMove(game, "mrMonopoly")) return;
        const place =
          nextWhere(game, (each) => game.priceFor(each) !== null) ?? nextWhere(game, (each) => game.rentFor(each) > 0);
        if (place !== undefined) game.moveTo(place);
      },
    },

    decisions: {
      triples: {
        choosesPlace: true,
        title: {
          en: ({ player }) => `${player} has thrown triples: go to any place`,
          "pt-BR": ({ player }) => `${player} tirou uma trinca: vá para qualquer casa`,
          it: ({ player }) => `${player} ha fatto un tris: vai su una casella a scelta`,
        },
        play: (game, place) => game.moveTo(Number(place)),
        score: (game, place) => appealOf(game, stepsTo(game, Number(place))),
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
        en: "Nobody builds or trades until the speed die's second move has been made.",
        "pt-BR": "Ninguém constrói nem negocia antes da segunda jogada do dado veloz.",
        it: "Nessuno costruisce o scambia prima della seconda mossa del dado veloce.",
      },
    },

    invariants: [
      {
        name: "speedDieShowsAFace",
        description: "The speed die shows one of its faces.",
        state: ({ state }) => state.face === null || FACES.includes(state.face),
      },
      {
        name: "triplesAreNotDoubles",
        description: "Triples earn no further throw.",
        step: ({ before, action }) =>
          action.type !== "plugin" || action.name !== "triples" || !before.view.turn.throwDue,
      },
    ],
  } satisfies Partial<PluginDefinition<Settings, State, Data, "move" | "mrMonopoly" | "triples">>;
}

/** The state with no face showing. */
export function withoutFace<State extends DieState>(state: State): State {
  return state.face === null ? state : { ...state, face: null };
}

/** Whether the second move of a face is still to be made, as it is unless the token has gone to jail. It then counts as made. */
export function takesSecondMove<State extends DieState>(
  game: Pick<PluginGame<unknown, State>, "state" | "setState">,
  face: string,
): boolean {
  if (game.state.face !== face) return false;
  game.setState(withoutFace(game.state));
  return true;
}

const whiteDice = ({ view }: View) => view.turn.dice ?? [0, 0];

/** The pictures count as nothing. */
function pipsOf(face: string | null): number {
  return face === "1" ? 1 : face === "2" ? 2 : face === "3" ? 3 : 0;
}

/** In the order in which the token would reach them. */
function otherPlaces(game: View): number[] {
  const { length } = game.view.deeds;
  const from = positionOf(game);
  return Array.from({ length: length - 1 }, (_, index) => (from + index + 1) % length);
}

/** The step of a second move has the name of its face. */
function betweenMoves(game: View): string | undefined {
  const { face } = game.state;
  if (face !== "mrMonopoly" && face !== "bus") return undefined;
  const { phase, agenda } = game.view;
  const isPending = agenda.some((task) => task.type === "plugin" && task.name === face);
  return isPending && phase.type !== "debt" ? "betweenMoves" : undefined;
}
