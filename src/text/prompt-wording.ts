import type { PlayerAction } from "../engine/actions.js";
import { placeAt, playerAt } from "../engine/core/lookup.js";
import type { Phase, Seat, Situation } from "../engine/state.js";
import { isFineDue, isLastTurn } from "../engine/turn/jail.js";
import type { Catalogue, ShippedPrompts } from "./catalogue.js";
import { describeAction } from "./describe.js";
import { detailsOf } from "./label.js";
import { type Language, PROMPTS } from "./languages.js";
import type { Names } from "./names.js";
import { type Wording, wordingOf } from "./wording.js";

type PromptText = "title" | "detail" | "waiting";

/** A catalogue's `jail` or `placeDetails`, with the shipped words for what it leaves out. */
export function wordsOf<Key extends "jail" | "placeDetails">(key: Key, { own, base }: Wording): ShippedPrompts[Key] {
  const given = Object.entries(own[key] ?? {}).filter(([, text]) => text !== undefined);
  return { ...PROMPTS[base][key], ...Object.fromEntries(given) };
}

/** Where a player stands, in words. */
export function describeWhere(game: Situation, seat: Seat, language: Language | Catalogue): string {
  const wording = wordingOf(game, language);
  const { inJail, position } = playerAt(game, seat);
  if (placeAt(game, position).kind !== "jail") return wording.names.place(position);
  return wordsOf("jail", wording)[inJail ? "inside" : "visiting"];
}

/** What stands in for the usual texts while a prisoner is to throw, or to end the turn. */
function describePrisoner(game: Situation, language: Language | Catalogue): Partial<Record<PromptText, string>> {
  const { phase, rules } = game;
  if ((phase.type !== "roll" && phase.type !== "endTurn") || !playerAt(game, phase.player).inJail) return {};
  const wording = wordingOf(game, language);
  const words = wordsOf("jail", wording);
  const { player } = phase;
  const { name, jailTurns } = playerAt(game, player);
  const { maxJailTurns: term } = rules;
  const title = words.title(name);
  const fine = wording.names.sum(rules.jailFine);
  if (phase.type === "endTurn") {
    return rules.leavingJail === "wait" ? { title, detail: words.wait(Math.max(term - jailTurns, 0)) } : { title };
  }
  if (isFineDue(game, player)) return { title, detail: words.fineDue(fine) };
  const turn = Math.min(jailTurns + 1, term);
  const stake = isLastTurn(game, player) ? fine : undefined;
  if (rules.diceCount === 1) return { title, detail: words.turn(turn, term, stake) };
  // A last turn on which the fine is due brings no try.
  return { title, detail: words.attempt(turn, rules.payingFine === "onLastTurn" ? term - 1 : term, stake) };
}

/** The texts of the prompt for the game's phase. */
export function describePhase(game: Situation, language: Language | Catalogue) {
  const { own, base, names } = wordingOf(game, language);
  const { phase } = game;
  const [first, second] = [own.prompts?.[phase.type], PROMPTS[base].phases[phase.type]];
  const prisoner = describePrisoner(game, language);
  const from = (texts: typeof first, key: PromptText) =>
    (texts?.[key] as ((phase: Phase, names: Names) => string) | undefined)?.(phase, names);
  const text = (key: PromptText) => from(first, key) ?? prisoner[key] ?? from(second, key);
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
