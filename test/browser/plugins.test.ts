import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import lottery from "../../examples/variants/lottery.js";
import { project } from "../cli/workspace.js";
import digging from "../support/digging.js";
import { button, dialog, downloaded, expectCash, PHONE, press, sees, serve, stage, useBrowser } from "./support.js";

const visit = useBrowser();
const LOTTERY = readFileSync("examples/variants/lottery.ts", "utf8");
const withPlugins = (plugins) => ({ extends: "official", plugins });
const SPEEDY = withPlugins({ speedDie: { fromStart: true } });
const shows = (outcome) => ({ type: "forceChance", outcome });
const TO_LOTTERY = [{ game: lottery, dice: [[4, 6]] }, { type: "placeToken", seat: 0, place: 10 }, shows("win")];

async function offering(source, port = "0") {
  const { cwd } = project({ "mine.ts": source });
  const server = await serve("--port", port, "--rules", join(cwd, "mine.ts"));
  onTestFinished(server.stop);
  return server;
}

test("plug-ins that ship are switched on among the house rules, and their actions are buttons", async () => {
  const page = await visit();
  await page.getByText("House rules").click();
  for (const name of ["Speed die", "Prosperity: the single tax"]) await page.getByLabel(name).check();
  await press(page, "Start the game");
  await expectCash(page, "Player 1", "$2500");
  await press(page, "Vote for the single tax");
  await sees(page, "Votes for the single tax: 1 of 2.");
  await page.reload();
  await sees(page, "Player 1 votes for the single tax.");
  expect(await button(page, "Vote for the single tax").count()).toBe(0);
});

test("a decision is asked in the page's language", async () => {
  const page = await visit(PHONE);
  await stage(page, { rules: SPEEDY, dice: [[2, 3]] }, shows("bus"), { type: "roll", player: 0 });
  await press(page, "Menu");
  await page.getByLabel("Language").selectOption("it");
  await page.keyboard.press("Escape");
  await dialog(page, "Ana, dove ti porta l'autobus?").waitFor();
  await press(page, "Avanza di 5");
  await sees(page, /Ana .* Reading Railroad/);
});

test("a place is chosen from a list, or on the board", async () => {
  const page = await visit();
  await stage(page, { rules: SPEEDY, dice: [[2, 2]] }, shows("2"), { type: "roll", player: 0 });
  await page.getByLabel("Choose here, or press a place").selectOption({ label: "Boardwalk" });
  await press(page, "Confirm");
  await sees(page, "Ana moves to Boardwalk.");
  await press(page, "Undo");
  await press(page, /^Park Place/);
  await press(page, "Choose: Park Place");
  await sees(page, "Ana moves to Park Place.");
});

test("goods are offered, shown and countered", async () => {
  const page = await visit();
  const rules = withPlugins({ loans: {}, rentImmunity: {} });
  await stage(page, { rules }, { type: "setDeeds", deeds: [{ owner: 1, place: 39 }] });
  await press(page, "Trade");
  const side = (name) => page.getByRole("group", { name: `${name} gives` });
  await side("Ana").getByLabel("Loan").check();
  await sees(page, "A loan must lend something.");
  await side("Ana").getByLabel("Sum lent").fill("100");
  await side("Bia").getByLabel("Rent immunity").check();
  await side("Bia").getByRole("group", { name: "Deeds" }).getByLabel("Boardwalk").check();
  await press(page, "Make the offer");
  await dialog(page, /an offer/)
    .getByText("no rent on Boardwalk (for good)")
    .waitFor();
  await press(page, "Counter-offer");
  expect(await side("Ana").getByLabel("Sum lent").inputValue()).toBe("100");
  await side("Ana").getByLabel("Sum lent").fill("200");
  await press(page, "Make the offer");
  await press(page, /^Accept/);
  await sees(page, "Bia owes Ana $220.");
  await sees(page, "Ana pays no rent on Boardwalk.");
  await expectCash(page, "Bia", "$1700");
});

test("the server's variant is offered first, outlasts a reload in the middle of its move, and is kept as a script", async () => {
  const { url } = await offering(LOTTERY);
  const page = await visit({ url });
  expect(await page.getByRole("radio").first().isChecked()).toBe(true);
  await press(page, "Start the game");
  await sees(page, "Jackpot: $100");
  await press(page, /^Roll/);
  await press(page, "Menu");
  const script = await downloaded(page, "Download as a script");
  expect(project({ "mine.ts": LOTTERY, "game.txt": script }).run("--rules", "mine.ts", "game.txt").status).toBe(0);

  await page.evaluate(() => localStorage.clear());
  await page.goto(url);
  await stage(page, ...TO_LOTTERY);
  await press(page, /^Roll/);
  await page.reload();
  await dialog(page, "Ana, buy a ticket for $10?").waitFor();
  await press(page, "Buy");
  await sees(page, "Ana takes the jackpot of $110.");
});

test("an action's place can be picked on the board, and a winner stands first though another is worth more", async () => {
  const { url } = await offering(readFileSync("test/support/digging.ts", "utf8"));
  const page = await visit({ url });
  const deeds = [1, 3, 5, 6, 8, 9, 39].map((place) => ({ owner: 0, place }));
  await stage(page, { game: digging }, { type: "setDeeds", deeds }, { type: "giveCash", seat: 1, amount: 5000 });
  await press(page, /^Boardwalk/);
  await press(page, "Dig Boardwalk");
  await sees(page, "Ana strikes gold. Ana wins.");
  expect(await page.locator(".standings b").allTextContents()).toEqual(["Ana", "Bia"]);
});

test("a kept game whose variant the server no longer offers is refused by name, and is not lost", async () => {
  const first = await offering(LOTTERY);
  const page = await visit({ url: first.url });
  await press(page, "Start the game");
  await sees(page, "Jackpot: $100");
  await first.stop();
  const { port } = new URL(first.url);
  const plain = await serve("--port", port);
  onTestFinished(plain.stop);
  await page.reload();
  await sees(page, "plugins.lottery");
  await plain.stop();
  await offering(LOTTERY, port);
  await page.reload();
  await sees(page, "Jackpot: $100");
});

test("friends play the server's variant in a room, and the presets are still there", async () => {
  const { url } = await offering(LOTTERY);
  const ana = await visit({ url });
  await ana.getByLabel("Your name").fill("Ana");
  await press(ana, "Create a room");
  await ana.getByRole("heading", { name: /^Room/ }).waitFor();
  const bia = await visit({ url: ana.url() });
  await bia.getByLabel("Your name").fill("Bia");
  await press(bia, "Take a seat");
  await sees(ana, "Bia");
  await press(ana, "Start the game");
  await sees(bia, "Jackpot: $100");
  await button(bia, /^Lottery/).waitFor();

  const caio = await visit({ url });
  await caio.getByRole("radio", { name: /Official/ }).check();
  await press(caio, "Start the game");
  await button(caio, /^Free Parking/).waitFor();
});

test("a plug-in that throws is named, and the game stays as it was", async () => {
  const { url } = await offering(LOTTERY.replace('game.ask("ticket", ["buy", "skip"])', "game.view.nothing.here"));
  const page = await visit({ url });
  await stage(page, ...TO_LOTTERY);
  await press(page, /^Roll/);
  await sees(page, 'The plug-in "lottery" failed in steps.offer');
  await button(page, /^Jail.*Here: Ana/).waitFor();
});
