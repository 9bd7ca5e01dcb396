import { groupOf, placeAt, propertyAt } from "../engine/core/lookup.js";
import { usableHooks } from "../engine/plugins/naming.js";
import { isInPlay } from "../engine/property/purchase.js";
import { rentOf } from "../engine/property/rent.js";
import { buildingCost } from "../engine/property/values.js";
import { createGame } from "../engine/setup.js";
import type { Deed, Situation } from "../engine/state.js";
import type { GameSource, MonopolyGame } from "../engine/variant.js";
import { type LandingOdds, oddsAndPips } from "../odds/landing-odds.js";
import { deckAt, type JailPolicy } from "../odds/moves.js";
import { usualEffect } from "../rules/cards.js";
import { defineRules } from "../rules/define.js";
import { InputError } from "../rules/input-error.js";
import { pluginStepsIn } from "../rules/plugins.js";
import type { Rules } from "../rules/rules.js";
import { printedText } from "../text/cards.js";
import { gameFor } from "../variants/game-for.js";
import { type Landing, landingsOf, outlineOf, type RulesOutline } from "./outline.js";

/** One step in developing a deed. */
export interface DeedStage {
  /** How many deeds of the group the owner has, this one included. */
  readonly owned: number;
  readonly houses: number;
  readonly hotel: boolean;
  /** The cost of the latest building, or with nothing built, the deed's price. */
  readonly cost: number;
  /** The rent to expect from each throw by an opponent. */
  readonly rentPerThrow: number;
  /** How many throws by opponents earn `cost` back, from the rent that it adds. `null` if none ever do. */
  readonly paybackThrows: number | null;
}

/** The long run of a rule set, as plain JSON. It is what `odds --json` prints. */
export interface Odds {
  readonly format: "monopoly-accept/odds";
  /** The version of this format. */
  readonly version: number;
  /** What prisoners were taken to do. */
  readonly jail: JailPolicy;
  /** The option that players were taken to choose on each card that gives a choice. Left out if none does. */
  readonly choices?: readonly { readonly card: string; readonly option: string }[];
  /** Each place in the order of play from Go, and last the jail. */
  readonly landings: readonly Landing[];
  /** Each deed that can be bought, with its stages from the lone deed up. */
  readonly deeds: readonly { readonly place: number; readonly name: string; readonly stages: readonly DeedStage[] }[];
  readonly rules: RulesOutline;
}

/**
 * Where throws end in the long run, and what each deed and building earns, by Markov chain. Each card is taken to be
 * drawn from a whole deck.
 *
 * @param source Rules, or a variant, of which only the rules count and not the code.
 * @param jail Whether prisoners leave at once, or stay for as long as they may.
 * @throws {@link InputError} if the rules are bad, or naming a plug-in that has a say in how tokens move.
 */
export function exactOdds(source: GameSource = "course", jail: JailPolicy = "leave"): Odds {
  if (!["leave", "stay"].includes(jail)) {
    throw new InputError("jail policy", [{ path: "", message: 'must be "leave" or "stay"' }]);
  }
  const rules = modelledRules(gameFor(source));
  const outline = outlineOf(rules, typeof source === "string" ? source : "given rules");
  const { odds, pips } = oddsAndPips(rules, jail);
  const game = createGame({ players: [{ name: "Owner" }, { name: "Visitor" }], rules });

  const deeds = outline.board.flatMap(({ place, name }, index) => {
    if (!isInPlay(rules, index)) return [];
    let before = 0;
    const stages = stepsOf(game, index).map((step): DeedStage => {
      const rentPerThrow = expectedRent(staged(game, index, step), index, odds, pips);
      const added = rentPerThrow - (step.houses > 0 || step.hotel ? before : 0);
      before = rentPerThrow;
      return { ...step, rentPerThrow, paybackThrows: added > NEGLIGIBLE ? step.cost / added : null };
    });
    return [{ place, name, stages }];
  });
  const landings = landingsOf(outline, (index) => odds.places[index] ?? odds.jail);
  const choices = choicesIn(rules);
  return {
    format: "monopoly-accept/odds",
    version: 1,
    jail,
    ...(choices.length > 0 && { choices }),
    landings,
    deeds,
    rules: outline,
  };
}

function choicesIn(rules: Rules): NonNullable<Odds["choices"]> {
  const drawn = new Set(rules.board.flatMap((_, place) => deckAt(rules, place) ?? []));
  return [...drawn].flatMap((card) =>
    card.effect === "choice" ? { card: printedText(card, rules), option: printedText(usualEffect(card), rules) } : [],
  );
}

/** The chain leaves a trace of this order on places that are never reached. */
const NEGLIGIBLE = 1e-9;
const MEAN_DIE = 3.5;

type Step = Pick<DeedStage, "owned" | "houses" | "hotel" | "cost">;

function stepsOf(game: Situation, place: number): Step[] {
  const { rules } = game;
  const deed = propertyAt(game, place);
  const size = groupOf(game, place).length;
  const bare = (owned: number) => ({ owned, houses: 0, hotel: false, cost: deed.price });
  if (deed.kind !== "street") return Array.from({ length: size }, (_, index) => bare(index + 1));

  const steps: Step[] = [...new Set([1, size])].map(bare);
  if (!rules.building) return steps;
  const most = rules.houses === 0 ? 0 : rules.housesPerHotel;
  for (let houses = 1; houses <= most; houses++) {
    steps.push({ owned: size, houses, hotel: false, cost: buildingCost(deed, "house") });
  }
  if (rules.hotels === 0 || (most === 0 && !rules.hotelBesideHouses)) return steps;
  const houses = rules.hotelBesideHouses ? most : 0;
  return [...steps, { owned: size, houses, hotel: true, cost: buildingCost(deed, "hotel") }];
}

function staged(game: Situation, place: number, { owned, houses, hotel }: Step): Situation {
  const others = groupOf(game, place).filter((member) => member !== place);
  const held = [place, ...others].slice(0, owned);
  const deedAt = (index: number): Deed => ({ owner: held.includes(index) ? 0 : null, houses, hotel, mortgaged: false });
  return { ...game, deeds: game.deeds.map((_, index) => deedAt(index)) };
}

function expectedRent(game: Situation, place: number, odds: LandingOdds, pips: LandingOdds): number {
  const spot = placeAt(game, place);
  const weights = "timesThrow" in spot && spot.timesThrow ? pips : odds;
  const rent = rentOf(game, place);
  let expected = rent * (weights.places[place] ?? 0);
  for (const [index, { card, place: to, share }] of odds.byCard.entries()) {
    if (to !== place || card.effect !== "nearest") continue;
    const usual = rent * (weights.byCard[index]?.share ?? 0);
    expected +=
      (card.timesThrow
        ? share * card.timesThrow * MEAN_DIE * (game.rules.diceCount ?? 2)
        : usual * (card.timesRent ?? 1)) - usual;
  }
  return expected;
}

/** The game's rules without its plug-ins, if those leave throws, places and cards alone. */
function modelledRules(game: MonopolyGame): Rules {
  const { rules } = game;
  const problems = (usableHooks(game, rules)?.plugins ?? []).flatMap(({ id, definition }) => {
    const hasOwnPart = pluginStepsIn(rules).some(({ plugin }) => plugin === id);
    const what = definition.throw
      ? "takes over the throw"
      : definition.land
        ? "takes over landings"
        : hasOwnPart && "has places or cards of its own";
    return what ? { path: `plugins.${id}`, message: `${what}, which exact odds cannot follow; simulate can` } : [];
  });
  if (problems.length > 0) throw new InputError("rules for exact odds", problems);
  return defineRules({ ...rules, plugins: undefined });
}
