import { expect, test } from "vitest";
import { playChecked, refusalOfMove } from "../../src/engine/core/dispatch.js";
import { Draft } from "../../src/engine/core/draft.js";
import { reduce } from "../../src/index.js";
import { ana, bia, notYourTurn, stage } from "./cases.js";

const thrown = (dice) => ({ rules: "official", dice: [dice], after: [ana("roll")] });

test.each([
  ["roll", { dice: [[1, 3]] }],
  ["endTurn", thrown([4, 6])],
  ["buy", thrown([1, 2])],
])("the short way to check and play %s agrees with reduce", (type, staging) => {
  const { state } = stage(staging);
  expect([ana, bia].map((player) => refusalOfMove(state, player(type), undefined))).toEqual([
    undefined,
    notYourTurn(0),
  ]);
  const draft = new Draft(state, undefined);
  playChecked(draft, ana(type));
  expect({ ok: true, state: draft.state, events: draft.events }).toEqual(reduce(state, ana(type)));
});
