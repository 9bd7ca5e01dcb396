import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { brazil, uk } from "../../src/variants/index.js";
import { project } from "../cli/workspace.js";
import { open, tableAfter } from "./scenes.js";
import { button, dialog, expectCash, press, reasonOf, sees, serve, stage, useBrowser } from "./support.js";

const visit = useBrowser();
const edition = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name}`) });
const at = (place) => ({ type: "placeToken", seat: 0, place });
const owns = (...deeds) => ({ type: "setDeeds", deeds: deeds.map((deed) => ({ owner: 0, ...deed })) });
const spends = (amount) => ({ type: "giveCash", seat: 0, amount: -amount });
const plugin = (id, name, data) => ({ type: "plugin", player: 0, plugin: id, name, data });
const ROLL = { type: "roll", player: 0 };
const TO_THE_BUS = [{ game: "mega", dice: [[1, 2]] }, at(10), { type: "forceChance", outcome: "bus" }];

async function staged(...scene) {
  const page = await visit();
  await stage(page, ...scene);
  return page;
}

async function serving(rules) {
  const server = await serve("--port", "0", "--rules", rules);
  onTestFinished(server.stop);
  return visit({ url: server.url });
}

test.each([
  ["US, 2007", 40, "Boardwalk"],
  ["US, 2008", 40, "Boardwalk"],
  ["London", 40, "Mayfair"],
  ["Brazil", 40, "Brooklin"],
  ["Mega", 52, "Boardwalk"],
  ["Junior", 24, "Boardwalk"],
])("%s is chosen and played for some turns", async (name, places, last) => {
  const page = await visit();
  await edition(page, name).check();
  await page.getByLabel("Who plays seat 2").selectOption("");
  // The page takes a new game's seed from here.
  await page.evaluate(() => void (crypto.getRandomValues = (numbers) => numbers.fill(7)));
  await press(page, "Start the game");
  await button(page, new RegExp(`^${last}`)).waitFor();
  expect(await page.locator(".tile").count()).toBe(places);
  const answer = page.locator(".prompt-panel button:not([aria-disabled], .bid *)").first();
  const isDone = () => page.getByText(/^(Round 4|New game)$/).count();
  for (let presses = 0; presses < 100 && !(await isDone()); presses++) await answer.click();
  expect(await isDone()).toBeGreaterThan(0);
  expect(await page.locator("main").innerText()).not.toMatch(/undefined|NaN|[{}]/);
});

test("house rules and plug-ins go on top of an edition", async () => {
  const page = await visit();
  await edition(page, "Mega").check();
  await page.getByText("House rules").click();
  expect(await page.getByRole("checkbox", { name: "Speed die" }).count()).toBe(0);
  await page.getByLabel("Starting cash").fill("900");
  await page.getByLabel("Prosperity: the single tax").check();
  await press(page, "Start the game");
  await expectCash(page, "Player 1", "$900");
  await press(page, "Vote for the single tax");
  await press(page, /^Roll/);
  await page
    .locator(".throw")
    .getByText(/^The speed die shows/)
    .waitFor();
});

test("the seats follow the rules, on one screen and in a room", async () => {
  const page = await visit();
  for (let seat = 2; seat < 5; seat++) await press(page, "Add a player");
  await edition(page, "Junior").check();
  expect(await reasonOf(button(page, "Start the game"))).toBe("These rules take at most 4 players.");
  await press(page, "Remove Player 5");
  expect(await button(page, "Add a player").count()).toBe(0);

  await page.getByLabel("Your name").fill("Ana");
  await press(page, "Create a room");
  for (const seat of [2, 3, 4]) {
    await press(page, "Add a computer");
    await expect.poll(() => page.getByRole("listitem").count()).toBe(seat);
  }
  expect(await button(page, "Add a computer").count()).toBe(0);
  await press(page, "Start the game");
  await expectCash(page, "Ana", "$16");
});

test("the page opens with the edition that the server was given", async () => {
  const page = await serving("uk");
  expect(await edition(page, "London").isChecked()).toBe(true);
  await press(page, "Start the game");
  await expectCash(page, "Player 1", "£1500");
});

test("the page opens with the server's rules file, which has its colours and takes plug-ins", async () => {
  const { cwd } = project({ "my-board.json": JSON.stringify({ extends: "uk", colours: { brown: "#aaddcc" } }) });
  const page = await serving(join(cwd, "my-board.json"));
  expect(await edition(page, "my-board.json").isChecked()).toBe(true);
  await page.getByText("House rules").click();
  await page.getByRole("checkbox", { name: "Speed die" }).check();
  await press(page, "Start the game");
  await expectCash(page, "Player 1", "£2500");
  expect(await button(page, /^Old Kent Road/).getAttribute("style")).toContain("#aaddcc");
});

test("the throws for the start are shown, and stay in the log", async () => {
  const page = await staged({
    game: "us2007",
    seed: 2,
  });
  await dialog(page, /Bia/)
    .getByText(/Ana 4, Bia 12/)
    .waitFor();
  await press(page, /^Roll/);
  await page
    .getByRole("log")
    .getByText(/Ana 4, Bia 12/)
    .waitFor();
});

test("a blind tax has no sum for the percentage", async () => {
  const page = await staged({ game: "us2007", first: 0, dice: [[1, 3]] }, ROLL);
  await press(page, "Pay 10% of assets");
  await expectCash(page, "Ana", "$1350");
});

test("a bidder mortgages a deed in the middle of an auction", async () => {
  const setup = { game: "us2007", first: 0, dice: [[1, 2]] };
  const page = await staged(setup, spends(1500), owns({ place: 39 }), ROLL, { type: "decline", player: 0 });
  await press(page, "Build and mortgage");
  await press(page, "Mortgage +$200, Boardwalk");
  await press(page, "Close");
  await press(page, "Bid $1");
  await press(page, "Pass");
  await expectCash(page, "Ana", "$199");
});

test("a card's choice is made with a button", async () => {
  const card = uk.decks.chest.findIndex(({ effect }) => effect === "choice") + 1;
  const page = await staged({ game: "uk", dice: [[1, 2]], decks: { chest: [card] } }, at(14), ROLL);
  await dialog(page, "Ana, choose").getByRole("button", { name: /£10/ }).click();
  await expectCash(page, "Ana", "£1490");
});

test("an edition's card is shown in Portuguese", async () => {
  const page = await visit({ locale: "pt-BR" });
  const card = uk.decks.chance.findIndex(({ text }) => text === "Advance to Mayfair") + 1;
  await open(page, tableAfter({ game: "uk", dice: [[3, 4]], decks: { chance: [card] } }));
  await press(page, "Jogar os dados");
  for (const part of [page.locator(".centre"), page.getByRole("log")]) await sees(part, "Avance até Mayfair");
  expect(await page.locator("main").textContent()).not.toContain("Advance to");
});

test("Junior has one die, a fine before the throw, and no word of buildings or mortgages", async () => {
  const page = await staged({ game: "junior", dice: [[4, 0]] }, { type: "putInJail", seat: 0 });
  expect(await button(page, /^Roll/).count()).toBe(0);
  await press(page, /^Pay/);
  await press(page, /^Roll/);
  await page.getByRole("img", { name: "Die: 4" }).waitFor();
  expect(await page.locator(".die").count()).toBe(1);
  expect(await page.locator(".centre").innerText()).not.toMatch(/house|hotel|mortgage/i);
  await press(page, /^Boardwalk/);
  expect(await page.locator(".modal dt").allTextContents()).toEqual(["Price", "Rent", "Whole group"]);
});

test("a skyscraper is built, drawn and sold", async () => {
  const hotels = [48, 49, 51].map((place) => ({ place, hotel: true }));
  const page = await staged({ game: "mega" }, owns({ place: 6 }, ...hotels), plugin("megaBuildings", "depot", 6));
  expect(
    await button(page, /^Reading Railroad.*A depot/)
      .locator(".extra")
      .textContent(),
  ).toBe("D");
  await press(page, /^Boardwalk/);
  await press(page, "Build a skyscraper on Boardwalk ($200)");
  await press(page, /^Boardwalk.*Hotel, A skyscraper/);
  expect(await page.locator(".modal dl").textContent()).toMatch(/A skyscraper\$3000.*Rent now\$3000/);
  await press(page, "Close");
  await press(page, "Build and mortgage");
  await page.getByText("Sell", { exact: true }).click();
  await press(page, "Sell a skyscraper +$100, Boardwalk");
  await expectCash(page, "Ana", "$2300");
});

test("a ticket's places are one list, under the button that throws", async () => {
  const page = await staged(...TO_THE_BUS, ROLL, plugin("megaMoves", "bus", "ticket"), { type: "setTurn", seat: 0 });
  expect(await page.locator(".prompt-panel button").allTextContents()).toEqual([
    expect.stringMatching(/^Roll/),
    "Confirm",
    "Build and mortgage",
    "Trade",
  ]);
  await page.getByLabel("Choose here, or press a place").selectOption({ label: "Use a ticket to Free Parking" });
  await press(page, "Confirm");
  await sees(page, "Ana moves to Free Parking.");
});

test("Brazil's companies have one rent, its bonus tells its sum, and a debtor auctions a deed", async () => {
  const setup = { game: "brazil", dice: [[1, 3]] };
  const page = await staged(setup, spends(brazil.startingCash), owns({ place: 19 }), at(20), ROLL);
  for (const [place, terms] of [
    [/^Companhia de Viação/, "Price$200Rent$50 × the throwMortgage$100To lift it$120"],
    [/^Lucros ou Dividendos/, "Prize$200"],
  ]) {
    await press(page, place);
    expect(await page.locator(".modal dl").textContent()).toBe(terms);
    await press(page, "Close");
  }
  await press(page, "Auction Morumbi");
  await press(page, "Pass");
  await press(page, "Pay $200");
  await expectCash(page, "Ana", "$200");
});
