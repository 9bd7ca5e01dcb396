import type { PlayerAction } from "../engine/actions.js";
import type { Phase, Seat, Situation } from "../engine/state.js";
import type { Catalogue } from "./catalogue.js";
import { describeAction } from "./describe.js";
import { detailsOf } from "./label.js";
import { type Language, PROMPTS } from "./languages.js";
import type { Names } from "./names.js";
import { wordingOf } from "./wording.js";

/** The texts of the prompt for the game's phase. */
export function describePhase(game: Situation, language: Language | Catalogue) {
  const { own, base, names } = wordingOf(game, language);
  const { phase } = game;
  const [first, second] = [own.prompts?.[phase.type], PROMPTS[base].phases[phase.type]];
  const text = (key: "title" | "detail" | "waiting") =>
    ((first?.[key] ?? second[key]) as ((phase: Phase, names: Names) => string) | undefined)?.(phase, names);
  return {
    title: text("title") ?? "",
    detail: text("detail") ?? null,
    waiting: text("waiting") ?? "",
    formLabel: (seat: Seat) => (first?.form ?? second.form)?.(seat, names) ?? "",
  };
}

/** A move as the answer to a prompt, whose title says the rest. A catalogue's own label for the move comes first. */
export function describeAnswer(action: PlayerAction, game: Situation, language: Language | Catalogue): string {
  const { own, base, names } = wordingOf(game, language);
  const details = detailsOf(action, game);
  const label = own.actions?.[action.type] ? undefined : PROMPTS[base].labels[action.type];
  const sum = details.sum === undefined ? "" : names.sum(details.sum);
  return label?.(sum, details, game.rules)?.trimEnd() ?? describeAction(action, game, language);
}

/** How the throws for the start went, until the first move has been made. */
export function describeStart(game: Situation, language: Language | Catalogue): string[] {
  const { start, dice } = game.turn;
  if (!start || start.throws.length === 0 || dice) return [];
  const { base, names } = wordingOf(game, language);
  const throws = start.throws.map(({ player, dice }, index) => {
    // Each round goes up the seats, so a seat that is no higher begins the throws after a tie.
    const before = start.throws[index - 1]?.player;
    return `${before === undefined ? "" : player > before ? ", " : "; "}${names.player(player)} ${dice[0] + dice[1]}`;
  });
  return [PROMPTS[base].start(throws.join(""), names.player(start.player))];
}
