import { defineVariant } from "monopoly-accept";

/** An owner collects no rent while in jail. */
export default defineVariant({
  rules: "official",
  amount({ reason, to, amount }, { players }) {
    const ownerIsInJail = typeof to === "number" && players[to]?.inJail;
    return reason === "rent" && ownerIsInJail ? 0 : amount;
  },
});
