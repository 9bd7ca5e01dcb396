import { defineVariant, type Seat, worthOf } from "../../src/index.js";

interface Memo {
  paid: readonly Seat[];
}

// An interface serves as a memo, which invariants see by its type, in a state that selectors take.
defineVariant<Memo>({
  remember: (memo = { paid: [] }) => memo,
  invariants: [{ name: "payers", state: (state) => state.memo?.paid.every((seat) => worthOf(state, seat) >= 0) }],
});

// @ts-expect-error A set does not survive JSON.
defineVariant<Set<Seat>>({});

defineVariant({
  // @ts-expect-error The hook is never asked about a price.
  amount: ({ reason, amount }) => (reason === "purchase" ? 0 : amount),
});
