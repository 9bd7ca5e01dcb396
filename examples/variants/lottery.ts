import { defineVariant } from "monopoly-accept";
import { definePlugin } from "monopoly-accept/plugin";

/** Free Parking sells lottery tickets. Each adds to the jackpot, and one in six wins it. */
export const lottery = definePlugin({
  id: "lottery",
  settings: { price: 10 },
  state: { jackpot: 100 },
  data: {} as { ticket: "buy" | "skip"; won: number },

  rules: () => ({
    places: { "Free Parking": { kind: "plugin", name: "Lottery", plugin: "lottery", step: "offer" } },
    extraCards: { chance: [{ text: "A ticket seller calls", effect: "plugin", plugin: "lottery", step: "offer" }] },
  }),

  steps: {
    offer: (game) => game.ask("ticket", ["buy", "skip"]),
  },

  decisions: {
    ticket: {
      title: ({ player, settings }, { sum }) => `${player}, buy a ticket for ${sum(settings.price)}?`,
      allow: ({ view, player, settings }, choice) =>
        choice === "skip" || (view.players[player]?.cash ?? 0) >= settings.price || "You cannot afford a ticket.",
      play(game, choice) {
        if (choice === "skip") return;
        game.setState({ jackpot: game.state.jackpot + game.settings.price });
        game.charge({ amount: game.settings.price });
        game.chance("draw");
      },
      score: ({ state, settings }, choice) => (choice === "buy" ? state.jackpot / 6 - settings.price : 0),
    },
  },

  chances: {
    draw: {
      outcomes: ["win", "lose", "lose", "lose", "lose", "lose"],
      text: ({ data }) => (data === "win" ? "The ticket wins!" : "The ticket loses."),
      play(game, outcome) {
        if (outcome === "lose") return;
        game.tell("won", game.state.jackpot);
        game.charge({ from: "bank", to: game.player, amount: game.state.jackpot });
        game.setState({ jackpot: 100 });
      },
    },
  },

  events: { won: ({ player, data }, { sum }) => `${player} takes the jackpot of ${sum(data)}.` },
  status: ({ data }, { sum }) => `Jackpot: ${sum(data.jackpot)}`,
  invariants: [{ name: "jackpotIsFunded", state: ({ state }) => state.jackpot >= 100 }],
});

export default defineVariant({ rules: "official", plugins: [lottery] });
