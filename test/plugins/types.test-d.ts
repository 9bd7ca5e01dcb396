import { defineVariant } from "../../src/index.js";
import { definePlugin, type Seat } from "../../src/plugin/index.js";

const bets = definePlugin({
  id: "bets",
  settings: { stake: 10, isOpen: true },
  state: { backers: [] as readonly Seat[] },
  data: {} as { payOut: { to: Seat }; bet: "high" | "low" },
  steps: {
    payOut(game, { to }) {
      game.charge({ from: "bank", to, amount: game.settings.stake });
      game.ask("bet", ["high", "low"]);
      // @ts-expect-error -- A choice is of its decision's type.
      game.ask("bet", ["middle"]);
      // @ts-expect-error -- And so is the data of a step.
      game.next("payOut", 3);
      // @ts-expect-error -- The state keeps its type.
      game.setState({ backers: "Ana" });
      // @ts-expect-error -- A view has no secrets.
      return game.view.secrets.dice;
    },
  },
  decisions: { bet: { play: (_, side) => side satisfies "high" | "low" } },
  on: { landed: (_, { place }) => place satisfies number, paid: (_, { amount }) => amount satisfies number },
  // @ts-expect-error -- Only a payment that falls due can be changed.
  amount: { purchase: () => 0 },
});

defineVariant({ plugins: [bets, bets({ isOpen: false })] });
// @ts-expect-error -- A setting keeps its type.
bets({ stake: "high" });
