import type { PlayerAction, Terms } from "../engine/actions.js";
import { placeChosen } from "../engine/plugins/moves.js";
import { usableHooks } from "../engine/plugins/naming.js";
import type { Refusal } from "../engine/refusals.js";
import { waitingFor } from "../engine/seats.js";
import type { Bundle, GameView, Seat } from "../engine/state.js";
import type { MonopolyGame } from "../engine/variant.js";
import { isEqual } from "../kit/json.js";
import type { Catalogue } from "../text/catalogue.js";
import { describeAction, describeError } from "../text/describe.js";
import { detailsOf } from "../text/label.js";
import type { Language } from "../text/languages.js";
import { describeAnswer, describePhase, describeStart } from "../text/prompt-wording.js";
import { withPluginWording, wordingOf } from "../text/wording.js";
import { BUSINESSES } from "./businesses.js";
import { questionOf } from "./questions.js";
import { siteMoves } from "./sites.js";

/** What the game asks, as one seat is to see it. It is plain JSON. Only `options` and `form` depend on the seat. */
export interface Prompt {
  /** The seats that the game waits for. */
  readonly asked: readonly Seat[];
  /** The question, as "Ana, choose your tax". When the game is over, who won. */
  readonly title: string;
  /** A line to go under the title, as "Bia leads with $120". */
  readonly detail: string | null;
  /** To show those who are not asked, as "Ana is choosing how to pay the tax". */
  readonly waiting: string;
  /** A line from each plug-in that has something to show, as who owes whom; and before the first move, any throws for the start. */
  readonly notes: readonly string[];
  /** The place in question. */
  readonly place: number | null;
  /** The seat's answers, those that are refused included, then any actions of plug-ins, and then its business. */
  readonly options: readonly PromptOption[];
  /** An answer that the player has to fill in. */
  readonly form: PromptForm | null;
}

/** One button of a prompt. */
export interface PromptOption {
  readonly action: PlayerAction;
  readonly label: string;
  /** Why it is disabled. */
  readonly refusal: Refusal | null;
  /** The refusal, as a sentence. */
  readonly reason: string | null;
  /** The place that it is about, so that it can be picked on the board. */
  readonly place: number | null;
  /** Whether it is the answer that most people want. At most one is. */
  readonly primary: boolean;
  /** It does not answer the question, but builds, sells, mortgages or lifts a mortgage meanwhile. Such an option is legal. */
  readonly business: boolean;
}

/** A sum or the terms of a trade, to ask the player for. The connector's `fill` turns them into an option. */
export type PromptForm = {
  readonly label: string;
  /** The move as the form stands when it opens. */
  readonly action: PlayerAction;
} & (
  | { readonly type: "sum"; readonly least: number; readonly most: number }
  | {
      readonly type: "trade";
      /** With whom. */
      readonly to: Seat;
      /** What the seat gives when the form opens. */
      readonly give: Bundle;
      /** What it takes. */
      readonly take: Bundle;
    }
);

export function promptOf(game: MonopolyGame, view: GameView, seat: Seat | null, given: Language | Catalogue): Prompt {
  const language = withPluginWording(given, game);
  const hooks = usableHooks(game, view.rules);
  const { formLabel, ...texts } = describePhase(view, language);
  const { moves, primary, form, place = null } = questionOf(view, seat);
  const actions = seat === null || view.phase.type === "plugin" ? [] : (hooks?.moves(view, seat) ?? []);
  const answers = [...moves, ...actions].map((move) => ({
    ...optionOf(game, view, move, language),
    primary: move === primary,
  }));
  const business = (seat === null ? [] : BUSINESSES.flatMap((type) => siteMoves(view, seat, type)))
    .filter((move) => !game.checkAction(view, move) && !moves.some((answer) => isEqual(answer, move)))
    .map((move) => ({ ...optionOf(game, view, move, language, describeAction), business: true }));
  return {
    asked: waitingFor(view),
    ...texts,
    notes: [
      ...describeStart(view, language),
      ...(hooks?.plugins ?? [])
        .map(({ id }) =>
          wordingOf(view, language).names.plugin("status", {
            plugin: id,
            name: "status",
            data: view.plugins?.[id] ?? null,
          }),
        )
        .filter(Boolean),
    ],
    place,
    options: [...answers, ...business],
    form: form && seat !== null ? { ...form, label: formLabel(seat) } : null,
  };
}

export function filled(
  game: MonopolyGame,
  view: GameView,
  form: PromptForm,
  value: number | Terms,
  language: Language | Catalogue,
): PromptOption {
  const fields = typeof value === "number" ? { amount: value } : { give: value.give ?? {}, take: value.take ?? {} };
  return optionOf(game, view, { ...form.action, ...fields }, withPluginWording(language, game));
}

function optionOf(
  game: MonopolyGame,
  view: GameView,
  action: PlayerAction,
  language: Language | Catalogue,
  describe = describeAnswer,
): PromptOption {
  const refusal = game.checkAction(view, action) ?? null;
  return {
    action,
    label: describe(action, view, language),
    refusal,
    reason: refusal && describeError(refusal, view, language),
    place:
      (action.type === "plugin" ? placeChosen(usableHooks(game, view.rules), action) : detailsOf(action, view).place) ??
      null,
    primary: false,
    business: false,
  };
}
