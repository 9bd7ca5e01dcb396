import { defineVariant, type MonopolyGame } from "monopoly-accept";

const game = defineVariant({ rules: "official" });

/** The official game with one refusal more. It forgets to tell `legalActions`, and `check` says so. */
export default {
  ...game,
  reduce: (state, action) =>
    action.type === "bid" && action.amount % 10 !== 0
      ? { ok: false, error: { code: "forbidden", reason: "Bid in tens" } }
      : game.reduce(state, action),
} satisfies MonopolyGame;
