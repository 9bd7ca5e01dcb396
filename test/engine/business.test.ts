import { expect, test } from "vitest";
import { termsOf } from "../../src/engine/property/business.js";
import { ana, BOARDWALK, official, READING, stage } from "./cases.js";

const SHED = { plugin: "mine", name: "shed", cost: 30 };

function termsWith(deed, action, phase = undefined) {
  const { state } = stage({ rules: official() });
  const deeds = state.deeds.with(action.place, { ...state.deeds[action.place], owner: 0, ...deed });
  return termsOf({ ...state, deeds, phase: phase ?? state.phase }, action);
}

test.each([
  ["mortgage", {}, {}, { sum: 200 }],
  ["unmortgage", {}, { mortgaged: true }, { sum: 220 }],
  ["build", {}, {}, { building: "house", sum: 200 }],
  ["build", {}, { houses: 4 }, { building: "hotel", sum: 200 }],
  ["sell", {}, { hotel: true }, { building: "hotel", sum: 100 }],
  ["sell", {}, { hotel: true, extra: SHED }, { extra: SHED, sum: 15 }],
  ["sell", { building: "house" }, { hotel: true, extra: SHED }, { building: "house", sum: 100 }],
])("to %s %j on Boardwalk with %j is %j", (type, details, deed, terms) => {
  expect(termsWith(deed, ana(type, { place: BOARDWALK, ...details }))).toEqual(terms);
});

test("a building has no sum on a railroad, or once it has been won at auction", () => {
  const placement = { type: "placement", player: 0, building: "house" };
  expect([
    termsWith({}, ana("build", { place: READING })),
    termsWith({}, ana("sell", { place: READING })),
    termsWith({}, ana("build", { place: BOARDWALK }), placement),
  ]).toEqual(Array(3).fill({ building: "house", sum: undefined }));
});
