import { expectTypeOf } from "vitest";
import { createGame, defineVariant, loadGame, reduce, replay, saveGame, worthOf } from "../../src/index.js";
import type { GameState, MonopolyGame, Seat, VariantDefinition } from "../../src/index.js";
import type { Json } from "../../src/kit/index.js";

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

interface Loan {
  owed: number;
  lender?: Seat;
}

interface Ledger {
  loans: Loan[];
  last: Loan | null;
}

// Interfaces may nest, and have optional fields. The game's states keep the memo's type.
const lending = defineVariant<Ledger>({ remember: (memo = { loans: [], last: null }) => memo });
const players = [{ name: "Ana" }, { name: "Bia" }];
let state = lending.createGame({ players });
const result = lending.reduce(state, { type: "roll", player: 0 });
if (result.ok) expectTypeOf(result.state.memo?.loans[0]?.owed).toEqualTypeOf<number | undefined>();
expectTypeOf(replay({ setup: { players }, actions: [] }, lending).memo).toEqualTypeOf(state.memo);
expectTypeOf(defineVariant<readonly Seat[]>().createGame({ players }).memo).toEqualTypeOf<readonly Seat[] | null>();

// A typed game and its states still mix with untyped ones.
expectTypeOf(defineVariant().createGame({ players }).memo).toEqualTypeOf<GameState["memo"]>();
expectTypeOf(lending).toExtend<MonopolyGame>();
lending.reduce(createGame({ players }), { type: "roll", player: 0 });
state = loadGame(saveGame(state));
reduce(state, { type: "roll", player: 0 });
export const wrap = <Own extends Json>(definition: VariantDefinition<Own>): MonopolyGame => defineVariant(definition);

// @ts-expect-error Nor does a date, however deep it lies.
defineVariant<{ last: { when: Date } }>({});
