import { expect, test } from "vitest";
import { table } from "../support/table.js";
import { gameWith, typesOf } from "./support.js";

const FIELDS = { sum: { kind: "sum" }, sites: { kind: "deeds" } };
const offerOf = (good) => ({ to: 1, give: { goods: [{ plugin: "mine", name: "gift", data: {}, ...good }] } });
const trading = (gift = {}, parts = {}) =>
  table({}, gameWith({ ...parts, goods: { gift: { fields: FIELDS, give() {}, ...gift } } }));

test.each([
  { plugin: "other" },
  { name: "loan" },
  { data: 5 },
  { data: { sum: -1 } },
  { data: { sites: [1, 1] } },
  { data: { other: 1 } },
])("a good with %j is malformed", (good) => {
  expect(trading().refusal("proposeTrade", offerOf(good))).toEqual({ code: "malformedAction", field: "goods" });
});

test("a good's places must have deeds", () => {
  const refusalFor = (...sites) => trading().refusal("proposeTrade", offerOf({ data: { sites } }));
  expect([refusalFor(1, 3), refusalFor(1, 2)]).toEqual([undefined, expect.objectContaining({ place: 2 })]);
});

test("a good's cash is paid with the trade, and its verbs follow", () => {
  const at = trading(
    { cash: ({ sum }) => sum, give: (game, terms, to) => game.tell("given", terms, to) },
    { events: { given: "" } },
  );
  at.play("proposeTrade", offerOf({ data: { sum: 30 } }));
  const events = at.play("acceptTrade");
  expect(typesOf(events).slice(-2)).toEqual(["paid", "given"]);
  expect(events.slice(-2)).toMatchObject([
    { from: 0, to: 1, amount: 30, reason: "plugin" },
    { player: 1, data: { sum: 30, sites: [] } },
  ]);
});

test.each(["allow", "cash", "give"])("a fault in a good's %s names the good", (hook) => {
  const at = trading({ [hook]: () => JSON.parse("{") });
  expect(() => [at.play("proposeTrade", offerOf({})), at.play("acceptTrade")]).toThrow("failed in goods.gift: ");
});
