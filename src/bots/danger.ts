import { deedAt, playerAt } from "../engine/core/lookup.js";
import { rentOf } from "../engine/property/rent.js";
import type { GameView, Seat } from "../engine/state.js";
import { placeAfter } from "../rules/steps.js";
import { rentShare } from "./advice.js";
import type { Engine } from "./bot.js";
import { censusOf } from "./census.js";
import { MEAN_THROW, prospectsOf } from "./prospects.js";
import type { Style } from "./style.js";

/** The chance that two dice make this sum. */
export const chanceOfSum = (sum: number) => Math.max(6 - Math.abs(sum - MEAN_THROW), 0) / 36;

/** The rent that a player pays on a throw, in the long run. Only buildings count: bare rents are small change. */
export function rentPerThrow(view: GameView, seat: Seat, engine: Engine): number {
  let rent = 0;
  for (const holding of censusOf(view).complete) {
    if (holding.built === 0 || holding.isFullFor(seat)) continue;
    rent += holding.stage.income * (engine.rentFor ? rentShare(view, seat, holding.sites[0] ?? 0, engine) : 1);
  }
  return rent;
}

function rentOnNextThrow(view: GameView, seat: Seat, engine: Engine): number {
  let rent = 0;
  for (let sum = 2; sum <= 12; sum++) {
    const place = placeAfter(view.rules.board, playerAt(view, seat).position, sum);
    const { owner } = deedAt(view, place);
    if (owner !== null && owner !== seat)
      rent += chanceOfSum(sum) * (engine.rentFor?.(view, seat, place, sum) ?? rentOf(view, place, sum));
  }
  return rent;
}

/** The cash to keep against rents. */
export function reserveOf(view: GameView, style: Style, seat: Seat, engine: Engine): number {
  const ahead = style.wariness > 0 ? style.wariness * rentOnNextThrow(view, seat, engine) : 0;
  return style.reserve * prospectsOf(view.rules).unit + style.caution * rentPerThrow(view, seat, engine) + ahead;
}
