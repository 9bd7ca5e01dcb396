import { createRoom } from "monopoly-accept/table";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { kept, modal, open, owns, panel, tableAfter } from "./scenes.js";
import { button, dialog, expectCash, PHONE, press, useBrowser } from "./support.js";

const visit = useBrowser();
const STEP = 50;
const ROLL = { type: "roll", player: 0 };

/** A page whose time passes only when the test says so. */
async function stopped(options) {
  const page = await visit(options);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  return page;
}

/** Lets the page's time pass, step by step, until something holds. Gives the milliseconds that it took. */
async function runUntil(page, holds) {
  let time = 0;
  async function step() {
    await page.clock.runFor(STEP);
    time += STEP;
    return holds();
  }
  await expect.poll(step, { interval: 1 }).toBeTruthy();
  return time;
}

const runUntilSeen = (page, locator) => runUntil(page, () => locator.isVisible());
const settle = (page) => runUntil(page, async () => (await page.locator(".settling").count()) === 0);

async function pressWhenReady(page, name) {
  await runUntilSeen(page, button(page, name));
  await settle(page);
  await press(page, name);
}

async function staged(table, options) {
  const page = await stopped(options);
  await open(page, table);
  await settle(page);
  return page;
}

/** Where a finger would go. Unlike Playwright's click, a press there waits for nothing. */
async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

const movesSince = async (page, table) =>
  (await kept(page)).getRecord().actions.slice(table.getRecord().actions.length);
const bidButton = (page) => button(page, /^Bid \$\d+$/);
const bidField = (page) => page.getByLabel("Bid of Ana");
const sumShown = async (page) => Number(/\d+/.exec(await bidButton(page).textContent())[0]);
const outbid = (page) =>
  page
    .getByText(/outbid/i)
    .filter({ visible: true })
    .first();

/** Ana has turned Illinois Avenue down, and two computers want it. */
const auctionWithBots = () =>
  tableAfter(
    { players: [{ name: "Ana" }, { name: "Bia" }, { name: "Caio" }], bots: [null, "normal", "normal"], dice: [[1, 2]] },
    { type: "placeToken", seat: 0, place: 21 },
    ROLL,
    { type: "decline", player: 0 },
  );

async function bidsOn(page) {
  return (await kept(page)).getRecord().actions.filter(({ type }) => type === "bid");
}
const bidsOfAna = async (page) => (await bidsOn(page)).filter(({ player }) => player === 0).map(({ amount }) => amount);

async function runToNextBid(page) {
  const { length } = await bidsOn(page);
  return runUntil(page, async () => (await bidsOn(page)).length > length);
}

describe("an auction with the computer", () => {
  test("a press just after a rival's bid bids the sum that was shown, or is refused as outbid", async () => {
    const page = await staged(auctionWithBots());
    const shown = await sumShown(page);
    await runToNextBid(page);
    await page.mouse.click(...(await middleOf(bidButton(page))));
    await runUntil(page, async () => (await bidsOfAna(page)).length > 0 || outbid(page).isVisible());
    expect(await bidsOfAna(page)).toBeOneOf([[], [shown]]);
  });

  test("450 typed while rivals bid is 450", async () => {
    const page = await staged(auctionWithBots());
    await runToNextBid(page);
    await bidField(page).click();
    for (const digit of "450") {
      await page.keyboard.type(digit);
      await runToNextBid(page);
    }
    expect(await bidField(page).inputValue()).toBe("450");
    await press(page, "Bid $450");
    await expect.poll(() => bidsOfAna(page)).toEqual([450]);
  });

  test("one Pass is enough for the whole auction", async () => {
    const page = await staged(auctionWithBots());
    await press(page, "Pass");
    await runUntil(page, async () => {
      await page.clock.runFor(1000);
      const { view, botToMove } = (await kept(page)).getSnapshot();
      return view.phase.type !== "auction" || botToMove === null;
    });
    expect((await bidsOn(page)).length).toBeGreaterThan(2);
    expect((await kept(page)).getSnapshot().view.phase.type).toBe("endTurn");
  });

  test("a player who has passed is not asked again until they come back with Bid again", async () => {
    const page = await staged(auctionWithBots());
    await press(page, "Pass");
    await runToNextBid(page);
    await settle(page);
    expect(await button(page, "Pass").count()).toBe(0);
    await pressWhenReady(page, "Bid again");
    await runUntilSeen(page, bidField(page));
    await settle(page);
    await bidField(page).fill("450");
    await pressWhenReady(page, "Bid $450");
    await expect.poll(() => bidsOfAna(page)).toEqual([450]);
  });

  test("the computer's bids come at least 900 ms apart", async () => {
    const page = await staged(auctionWithBots());
    await runToNextBid(page);
    const gaps = [await runToNextBid(page), await runToNextBid(page), await runToNextBid(page)];
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(900);
  });
});

/** Whatever the server's dice say, the first throw ends on a street. */
const ALL_STREETS = {
  extends: "official",
  jail: false,
  doublesThrowAgain: false,
  board: [
    { kind: "go", name: "Go" },
    ...Array.from({ length: 15 }, (_, index) => ({
      kind: "street",
      name: `Quay ${index + 1}`,
      group: `quay ${Math.floor(index / 3)}`,
      price: 100,
      rent: 10,
      houseRents: [20, 30, 40, 50],
      hotelRent: 60,
      houseCost: 50,
    })),
  ],
  decks: {
    chance: [{ text: "Collect", effect: "collect", amount: 1 }],
    chest: [{ text: "Collect", effect: "collect", amount: 1 }],
  },
};

/** Ana is on the page. Bia, who plays first, is a script. */
async function roomWithRival() {
  const page = await stopped();
  const plan = { name: "Bia", seats: [null, null], rules: ALL_STREETS, auctionSeconds: 300 };
  const room = await createRoom(page.url(), plan, { WebSocket });
  onTestFinished(room.close);
  await page.goto(room.link);
  await runUntilSeen(page, button(page, "Take a seat"));
  await page.getByLabel("Your name").fill("Ana");
  await press(page, "Take a seat");
  await runUntil(page, () => room.getSnapshot().seats[1].taken);
  await room.start();
  await runUntilSeen(page, page.getByRole("toolbar"));
  const { table } = room.getSnapshot();
  const rival = async (type, terms) => expect(await table.act({ type, player: 0, ...terms })).toBeUndefined();
  return { page, rival, phase: () => table.getSnapshot().view.phase };
}

describe("an auction in a room", () => {
  test("a press just after a rival's bid is refused as outbid, and a later one bids the sum shown", async () => {
    const { page, rival, phase } = await roomWithRival();
    const bids = () => phase().bids.flatMap(({ player, amount }) => (player === 1 ? [amount] : []));
    await rival("roll");
    await rival("decline");
    await runUntilSeen(page, button(page, "Bid $1"));
    await settle(page);
    await rival("bid", { amount: 900 });
    await button(page, "Bid $901").waitFor();
    await page.clock.runFor(STEP);
    await page.mouse.click(...(await middleOf(bidButton(page))));
    await runUntil(page, () => bids().length > 0 || outbid(page).isVisible());
    expect(bids()).toEqual([]);

    await page.clock.runFor(1000);
    await press(page, "Bid $901");
    await expect.poll(bids).toEqual([901]);
  });

  test("a half-written trade is still there after it", async () => {
    const { page, rival, phase } = await roomWithRival();
    const cash = page.getByRole("group", { name: "Ana gives" }).getByLabel(/^Cash/);
    await pressWhenReady(page, "Trade");
    await runUntilSeen(page, cash);
    await settle(page);
    await cash.fill("150");
    await rival("roll");
    await rival("decline");
    await runUntil(page, async () => (await modal(page).count()) === 0);
    await pressWhenReady(page, "Pass");
    await rival("pass");
    await expect.poll(() => phase().type).toBe("endTurn");
    await pressWhenReady(page, "Trade");
    await runUntilSeen(page, cash);
    expect(await cash.inputValue()).toBe("150");
  });
});

async function twice(page, act) {
  await act();
  await page.clock.runFor(150);
  await act();
}

/** At worst, the next button comes up right under the pointer. */
async function clickTwice(page, control, next = control) {
  await page.mouse.click(...(await middleOf(control)));
  await page.clock.runFor(150);
  await page.mouse.click(...(await middleOf(next)));
}

async function tapTwice(page, control) {
  const spot = await middleOf(control);
  await twice(page, () => page.touchscreen.tap(...spot));
}

async function enterTwice(page, control) {
  await control.focus();
  await twice(page, () => page.keyboard.press("Enter"));
}

/** A key that is held repeats for longer than a new question waits. */
async function holdEnter(page, control) {
  await control.focus();
  for (let repeats = 0; repeats < 10; repeats++) {
    await page.keyboard.down("Enter");
    await page.clock.runFor(150);
  }
  await page.keyboard.up("Enter");
}

describe.each([
  ["two clicks", clickTwice, {}],
  ["two taps", tapTwice, PHONE],
  ["two presses of Enter", enterTwice, {}],
  ["a held Enter", holdEnter, {}],
])("%s", (_, slip, device) => {
  test.each([
    ["buy the deed", { dice: [[1, 2]] }],
    ["pay the tax", { dice: [[1, 3]] }],
    ["end the turn", { dice: [[4, 6]] }],
    ["roll for the next person", { dice: [[4, 6]], rules: { extends: "official", explicitEndTurn: false } }],
  ])("on Roll cannot %s", async (_, setup) => {
    const table = tableAfter(setup);
    const page = await staged(table, device);
    await slip(page, button(page, "Roll the dice"), button(panel(page), /^(Buy|Pay|End turn|Roll)/).first());
    await page.clock.runFor(1000);
    expect(await movesSince(page, table)).toEqual([ROLL]);
  });

  test("on Build can build only one house", async () => {
    const table = tableAfter({ rules: { extends: "official", evenBuilding: false } }, owns(0, 1, 3));
    const page = await staged(table, device);
    await press(page, "Build and mortgage");
    await settle(page);
    await slip(page, button(page, /^Build house.*Baltic/));
    await page.clock.runFor(1000);
    expect((await movesSince(page, table)).map(({ type }) => type)).toEqual(["build"]);
  });
});

test("an auction for the last house is not left behind the build dialog", async () => {
  const setup = { rules: { extends: "official", houses: 1 }, bots: [null, "normal"] };
  const page = await staged(tableAfter(setup, owns(0, 1, 3), owns(1, 37, 39)));
  await press(page, "Build and mortgage");
  await pressWhenReady(page, /^Build house.*Baltic/);
  await page.clock.runFor(150);
  expect(await panel(page).locator("h2").textContent()).toMatch(/auction/i);
  expect(await modal(page).locator("h2").allTextContents()).toEqual([]);
});

test("Enter in a name field asks before it replaces a running game", async () => {
  const page = await visit();
  const names = async () => (await kept(page)).getSnapshot().view.players.map(({ name }) => name);
  const question = dialog(page, "Replace your game?");
  await open(page, tableAfter({}));
  await page.goBack();
  await page.getByLabel("Name of player 1").fill("Zoe");
  await page.keyboard.press("Enter");
  await question.or(page.getByRole("toolbar")).waitFor();
  expect(await names()).toEqual(["Ana", "Bia"]);

  await button(question, "Cancel").click();
  await question.waitFor({ state: "hidden" });
  expect(await names()).toEqual(["Ana", "Bia"]);
  await page.getByLabel("Name of player 1").press("Enter");
  await button(question, "Replace it").click();
  await expectCash(page, "Zoe", "$1500");
});

test("a press on Trade is not lost when the computer moves under the finger", async () => {
  const players = [{ name: "Ana" }, { name: "Bia" }];
  const table = tableAfter({ players, bots: [null, "normal"], dice: [[4, 6]] }, { type: "setTurn", seat: 1 });
  const page = await staged(table);
  await page.mouse.move(...(await middleOf(button(page, "Trade"))));
  await page.mouse.down();
  await runUntil(page, async () => (await movesSince(page, table)).length > 0);
  await page.mouse.up();
  expect(await modal(page).count()).toBe(1);
});
