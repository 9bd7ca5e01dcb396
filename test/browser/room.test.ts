import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { settled } from "./scenes.js";
import {
  button,
  card,
  dialog,
  downloaded,
  expectCash,
  PHONE,
  press,
  reasonOf,
  sees,
  serve,
  upload,
  useBrowser,
} from "./support.js";

const visit = useBrowser();

const street = (name) => ({
  kind: "street",
  name,
  group: "quay",
  price: 100,
  rent: 10,
  houseRents: [5000, 6000, 7000, 8000],
  hotelRent: 9000,
  houseCost: 50,
});
const twelve = (kind, label) => Array.from({ length: 12 }, (_, index) => ({ kind, name: `${label} ${index + 1}` }));

/** Whatever the server's dice say, a card takes each player to Anchor Row, then to Buoy Street, and so on. */
const RULES = {
  extends: "official",
  salary: 0,
  jail: false,
  doublesThrowAgain: false,
  board: [
    { kind: "go", name: "Go" },
    ...twelve("chance", "Ebb"),
    street("Anchor Row"),
    ...twelve("chest", "Flow"),
    street("Buoy Street"),
    ...twelve("chance", "Drift"),
  ],
  decks: {
    chance: [{ text: "To Anchor Row", effect: "advance", to: "Anchor Row" }],
    chest: [{ text: "To Buoy Street", effect: "advance", to: "Buoy Street" }],
  },
};

async function host(options) {
  const page = await visit(options);
  await upload(page, "Open a rules file", "quay.json", JSON.stringify(RULES));
  await sees(page, "39 places");
  await page.getByLabel("Your name").fill("Ana");
  // Long enough for a busy machine to get its bid in.
  await page.getByLabel("Seconds to answer a bid").selectOption("30");
  await press(page, "Create a room");
  return [page, await page.getByLabel("Link to this room").inputValue()];
}

async function sit(page, name) {
  await page.getByLabel("Link to this room").waitFor();
  await page.getByLabel("Your name").fill(name);
  await press(page, "Take a seat");
}

async function startFor2(options) {
  const [ana, url] = await host(options);
  const bia = await visit({ url, ...PHONE });
  await sit(bia, "Bia");
  await press(ana, "Start the game");
  return { ana, bia, url };
}

test("two browsers play a room through a purchase, a timed auction, a reload, a trade, building and a bankruptcy", async () => {
  const { ana, bia } = await startFor2();
  await dialog(bia, "Waiting for Ana").waitFor();
  expect(await button(bia, "Roll the dice").count()).toBe(0);

  await press(ana, "Roll the dice");
  await press(ana, "Buy for $100");
  await button(bia, /^Anchor Row, Group A, Owned by Ana/).waitFor();
  await press(ana, "End turn");
  await press(bia, "Roll the dice");
  await press(bia, "End turn");
  await expectCash(ana, "Bia", "$1490");

  await press(ana, "Roll the dice");
  await bia
    .getByRole("log")
    .getByText(/Ana .*Buoy Street/)
    .first()
    .waitFor();
  await press(ana, "Do not buy");
  await bia.getByLabel("Bid of Bia").fill("70");
  await settled(bia);
  await bia.keyboard.press("Enter");
  await sees(ana, "Bia leads with $70");
  expect(await ana.getByRole("timer").textContent()).toMatch(/^\d+ s left$/);
  // Ana says nothing, and the countdown passes for her.
  await button(ana, /^Buoy Street, Group A, Owned by Bia/).waitFor();

  await bia.reload();
  await expectCash(bia, "Bia", "$1420");
  await card(bia, "Bia").getByText("You").waitFor();
  await bia
    .getByRole("log")
    .getByText(/Ana .*Anchor Row/)
    .first()
    .waitFor();

  await press(ana, "Trade");
  await ana.getByRole("group", { name: "Ana gives" }).getByLabel(/^Cash/).fill("150");
  await ana.getByRole("checkbox", { name: "Buoy Street" }).check();
  await press(ana, "Make the offer");
  await press(bia, "Counter-offer");
  await bia.getByRole("group", { name: "Ana gives" }).getByLabel(/^Cash/).fill("200");
  await press(bia, "Make the offer");
  await dialog(ana, "Bia makes Ana an offer").getByText("$200").waitFor();
  await press(ana, "Accept");
  await expectCash(bia, "Bia", "$1620");

  await press(ana, "Build and mortgage");
  await press(ana, /^Build house.*Buoy Street/);
  await button(bia, /^Buoy Street, Group A, Owned by Ana, 1 house/).waitFor();
  await expect.poll(() => reasonOf(button(ana, /^Build house.*Buoy Street/))).toMatch(/Anchor Row/);
  await press(ana, "Close");
  await press(ana, "End turn");

  await press(bia, "Roll the dice");
  for (const page of [ana, bia]) {
    await dialog(page, "Ana wins").waitFor();
    await expectCash(page, "Ana", "$2780");
  }
  await press(bia, "Menu");
  expect(await downloaded(bia, "Download as a script")).toMatch(/^# .*Bia.*bankrupt/m);
});

test("a code finds the room, a taken name is refused, a spectator only watches, and a bot stands in for the absent", async () => {
  const [ana, url] = await host();
  expect(await reasonOf(button(ana, "Start the game"))).toBe("A game needs at least two players.");
  const bia = await visit();
  await bia.getByLabel("Room code").fill(url.slice(-8).toLowerCase());
  await press(bia, "Go to the room");
  await sit(bia, "Ana");
  await sees(bia, "Somebody in the room has this name.");
  await sit(bia, "<b>Bia</b>");
  await sees(ana, "<b>Bia</b>");
  await press(ana, "Add a computer");
  await press(ana, "Remove Bot 3");
  await button(ana, "Remove Bot 3").waitFor({ state: "detached" });
  await press(ana, "Start the game");

  const guest = await visit({ url });
  await sees(guest, "You are watching");
  expect(await dialog(guest, "Waiting for Ana").getByRole("button").count()).toBe(0);

  const context = bia.context();
  await bia.close();
  await press(ana, "Let the computer play for <b>Bia</b>");
  await press(ana, "Roll the dice");
  await press(ana, "Buy for $100");
  await press(ana, "End turn");
  await expectCash(guest, "<b>Bia</b>", "$1490");

  const again = await context.newPage();
  await again.goto(url);
  await press(again, "Take my seat back");
  await card(again, "<b>Bia</b>").getByText("You").waitFor();
  await card(ana, "<b>Bia</b>").getByText("Computer").waitFor({ state: "detached" });
});

test("the page says when the server is gone, and plays on when it is back", async () => {
  const data = mkdtempSync(join(tmpdir(), "rooms-"));
  let server = await serve("--port", "0", "--data", data);
  onTestFinished(async () => {
    await server.stop();
    rmSync(data, { recursive: true });
  });
  const { ana, bia } = await startFor2({ url: server.url });
  await press(ana, "Roll the dice");
  await button(ana, "Buy for $100").waitFor();
  await server.stop();
  await expect.poll(() => reasonOf(button(ana, "Buy for $100"))).toBe("Reconnecting…");
  server = await serve("--port", new URL(server.url).port, "--data", data);
  await press(ana, "Buy for $100");
  await expectCash(bia, "Ana", "$1400");
});

test("a link to no room says so", async () => {
  const page = await visit();
  await page.goto(`${page.url()}ABCDEFGH`);
  expect(await page.getByRole("alert").textContent()).toBe("There is no room with this code.");
});

test("Back leaves a new room for the start page, and Forward returns to the seat", async () => {
  const [ana] = await host();
  await ana.goBack();
  await button(ana, "Create a room").waitFor();
  await ana.goForward();
  await ana.getByRole("listitem").filter({ hasText: "Ana" }).getByText("You").waitFor();
});
