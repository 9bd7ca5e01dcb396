import { describe, expect, test } from "vitest";
import { mega } from "../../src/variants/index.js";
import { playing } from "./support.js";

const DEEDS = mega.board.flatMap((spot, place) => ("price" in spot ? place : []));
const [AUCTION, BUS_TICKET, GIFT] = [14, 32, 47];

const start = (settings = {}, setup = {}) => playing("megaMoves", { rules: { extends: "mega" }, settings, setup });

function holding(...tickets) {
  const at = start();
  at.setOwn({ face: null, tickets, plainTickets: 2, expiryTickets: 1 });
  return at;
}

/** A throw of 1, 2 and 3. */
function landOn(at, place) {
  at.put(0, place - 6);
  at.force("3");
  at.roll(1, 2);
  return at;
}

test.each([
  [{}, 13, 3],
  [{ tickets: 2 }, 0, 2],
  [{ tickets: 5000 }, 997, 3],
])("with %j, the pile has %i plain tickets and %i that void the others", (settings, plainTickets, expiryTickets) => {
  expect(start(settings).own()).toEqual({ face: null, tickets: [0, 0, 0], plainTickets, expiryTickets });
});

describe("a ticket", () => {
  test("is drawn from those that are left", () => {
    const at = start({ tickets: 3, expiryTickets: 1 }, { dice: "manual" });
    expect(landOn(at, BUS_TICKET).state.phase.data).toEqual(["ticket", "ticket", "expiry"]);
  });

  test.each([
    ["ticket", { tickets: [2, 2, 0], plainTickets: 1, expiryTickets: 1 }],
    ["expiry", { tickets: [1, 0, 0], plainTickets: 2, expiryTickets: 0 }],
  ])("of the kind %s leaves %j", (kind, left) => {
    const at = holding(1, 2, 0);
    at.force(kind);
    expect(landOn(at, BUS_TICKET).own()).toMatchObject(left);
  });

  test("goes out with its holder", () => {
    const at = holding(1, 2, 0);
    at.play("resign");
    expect(at.own().tickets).toEqual([0, 2, 0]);
  });

  test("is told of when it is used, and is of no use to whoever has none", () => {
    const at = holding(2, 0, 0);
    at.move("useTicket", 13);
    expect([at.told(), at.own().tickets]).toEqual([[["ticketUsed", 0, null]], [1, 0, 0]]);
    at.play("endTurn");
    expect(at.choices("useTicket")).toEqual([]);
  });

  test.each([
    ["another's street", 1, 3, 2496],
    ["the bank's utility", null, 10, 2500],
    ["one's own utility", 0, 10, 2500],
  ])("to %s takes no throw", (_, owner, place, cash) => {
    const at = holding(1, 0, 0);
    at.give(owner, [place]);
    const events = at.move("useTicket", place);
    expect([events.filter(({ type }) => type === "rolled"), at.cash()[0]]).toEqual([[], cash]);
  });
});

test("with no ticket left, the gift is the cash", () => {
  const at = landOn(start({ tickets: 0 }), GIFT);
  expect([at.state.phase.type, at.cash()[0]]).toEqual(["endTurn", 2600]);
});

test("the last ticket is still offered, of whichever kind", () => {
  const offers = [0, 1].map((expiryTickets) => landOn(start({ tickets: 1, expiryTickets }), GIFT).choices("gift"));
  expect(offers).toEqual([
    [100, "ticket"],
    [100, "ticket"],
  ]);
});

test.each([
  [3, 9],
  [13, 22],
])("the bus rides from %i to the card on %i", (from, to) => {
  const at = start({ tickets: 0 }, { decks: "manual" });
  at.give(0, [3]);
  at.put(0, from - 3);
  at.force("bus");
  at.roll(1, 2);
  expect(at.position()).toBe(to);
});

test("nobody builds before the bus has gone on", () => {
  const at = start();
  at.give(0, [1, 4]);
  at.force("bus");
  at.roll(1, 2);
  expect(at.refusal("build", { place: 1 })).toMatchObject({ name: "betweenMoves" });
});

test("a prisoner's throw has no third die", () => {
  const at = holding(0, 0, 0);
  at.setOwn({ ...at.own(), face: "3" });
  at.give(1, [17]);
  at.act({ type: "putInJail", seat: 0 });
  at.roll(2, 2);
  expect(at.cash()[0]).toBe(2500 - 4 * 4);
});

describe("Auction, with no deed left,", () => {
  function allOwned(at, ...others) {
    at.give(0, DEEDS);
    if (others.length > 0) at.give(1, others);
    return at;
  }

  test("leaves a token that could pay no rent", () => {
    expect(landOn(allOwned(start()), AUCTION).position()).toBe(AUCTION);
  });

  test("reckons a utility by the throw, and charges by it", () => {
    const at = landOn(allOwned(start(), 17, 35), AUCTION);
    expect([at.position(), at.cash()[0], at.events.filter(({ type }) => type === "rolled").length]).toEqual([
      17, 2476, 1,
    ]);
  });

  test("reckons it by a throw of 7 after a ticket", () => {
    const at = allOwned(holding(1, 0, 0), 17, 40);
    at.put(0, 13);
    at.move("useTicket", AUCTION);
    expect(at.position()).toBe(17);
  });
});

describe("bots", () => {
  test("take a ticket rather than a ride", () => {
    const at = start();
    expect([at.score("bus", "ticket"), at.score("bus", "ride")]).toEqual([1, 0]);
  });

  test("put up a deed of the group where they own most", () => {
    const at = start();
    at.give(0, [7, 8]);
    at.give(1, [11]);
    expect([12, 1].map((place) => at.score("auction", place))).toEqual([2, 0]);
  });

  test("use a ticket that beats the likeliest throws by half a salary", () => {
    const at = holding(1, 0, 0);
    at.put(0, 12);
    // Throws of 7, 8 and 9 reach deeds of 160, 200 and 180.
    expect([at.score("useTicket", 13), at.score("useTicket", 20)]).toEqual([-280, -80]);
  });
});

test.each([
  [true, { tickets: [13, 0, 0] }],
  [false, { tickets: [14, 0, 0] }],
  [false, { tickets: [0, 0] }],
  [false, { tickets: [-1, 0, 0] }],
  [false, { expiryTickets: 0.5 }],
])("the invariant gives %s for %j, with 3 left to draw", (verdict, change) => {
  const at = holding(0, 0, 0);
  expect(at.holds("ticketsAddUp", at.withOwn({ ...at.own(), ...change }))).toBe(verdict);
});
