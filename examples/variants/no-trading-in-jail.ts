import { defineVariant } from "monopoly-accept";

/** A prisoner may not trade. */
export default defineVariant({
  rules: "official",
  allow({ type, player }, { players }) {
    const isTrading = type === "proposeTrade" || type === "counterTrade" || type === "acceptTrade";
    return !(isTrading && players[player]?.inJail) || "A prisoner may not trade";
  },
  invariants: [
    {
      name: "prisonersDoNotTrade",
      step({ before, events }) {
        for (const event of events) {
          if (event.type !== "tradeClosed" || event.reason !== "accepted") continue;
          const parties = [before.players[event.trade.from], before.players[event.trade.to]];
          const prisoner = parties.find((party) => party?.inJail);
          if (prisoner) return `${prisoner.name} traded from jail`;
        }
        return true;
      },
    },
  ],
});
