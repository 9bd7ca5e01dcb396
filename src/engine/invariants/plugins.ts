import { firstDifference } from "../../kit/json.js";
import type { DeckName } from "../../rules/cards.js";
import { notJson } from "../plugins/guards.js";
import { stacked } from "../referee/chance.js";
import { viewOf } from "../seats.js";
import type { Secrets } from "../state.js";
import type { MonopolyGame } from "../variant.js";
import type { MonopolyInvariant, MonopolyStep } from "./index.js";

/** What is asked at every step of a game with plug-ins, whose code can put anything into a state. */
export function generalPluginInvariants(game: MonopolyGame): MonopolyInvariant[] {
  if (!game.rules.plugins) return [];
  return [
    {
      name: "stateIsJson",
      state: ({ plugins = null, phase, agenda }) => notJson({ plugins, phase, agenda }, "state"),
    },
    {
      name: "viewsLeakNoSecret",
      step(step) {
        const { before, action, events, after } = step;
        if (!("player" in action)) return true;
        const again = game.reduce({ ...before, secrets: otherSecrets(step) }, action);
        const difference = firstDifference(
          { view: viewOf(after), events },
          again.ok ? { view: viewOf(again.state), events: again.events } : again,
        );
        return (
          difference === undefined || `with other dice and cards still to come, the same move differs at ${difference}`
        );
      },
    },
  ];
}

/** Secrets that give a step the dice, cards and outcomes that it met, and differ in all that it did not show. */
function otherSecrets({ before: { secrets }, events }: MonopolyStep): Secrets {
  const pile = (deck: DeckName) => {
    const drawn = events.flatMap((event) => (event.type === "cardDrawn" && event.deck === deck ? event.card : []));
    return stacked(
      secrets[deck].toReversed(),
      [...new Set(drawn)].filter((card) => secrets[deck].includes(card)),
    );
  };
  return {
    ...secrets,
    generator: { seed: ~secrets.generator.seed, drawn: secrets.generator.drawn + 1 },
    dice: events.flatMap((event) => (event.type === "rolled" ? [event.dice] : [])),
    outcomes: events.flatMap((event) => (event.type === "plugin" && event.byChance ? (event.data as string) : [])),
    chance: pile("chance"),
    chest: pile("chest"),
  };
}
