import { expect, test } from "vitest";
import { legalActions } from "../../src/index.js";
import { createRoom } from "../../src/table/index.js";
import {
  act,
  badNetwork,
  gameAt,
  gameOfTwo,
  kept,
  lobbyOfTwo,
  NODE,
  pause,
  serving,
  until,
} from "../server/support.js";
import { check } from "./axe.js";
import { modal, panel, settled } from "./scenes.js";
import { button, card, dialog, PHONE, press, sees, useBrowser } from "./support.js";

const visit = useBrowser();
const server = (options) => serving({ page: "dist/web", ...options });
const entrant = (page, name) => page.getByRole("listitem").filter({ hasText: name });
const isSeatedAs = (page, name) => entrant(page, name).getByText("You", { exact: true }).waitFor();
const namesIn = (room) => room.getSnapshot().seats.flatMap(({ name }) => name ?? []);

/** Moves a seat from a client in this process to a page. */
function onPage(room, options) {
  room.close();
  return visit({ url: `${room.link}#${room.key}`, ...options });
}

async function newTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

async function sit(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Take a seat");
}

test("guests see the host's rules and clock, which is on unless it is turned off, and a latecomer is told why they watch", async () => {
  const ana = await visit();
  const start = ana.url();
  await ana.getByText("House rules", { exact: true }).click();
  await ana.getByLabel("Round limit").fill("30");
  await ana.getByLabel("Starting cash").fill("900");
  await ana.getByLabel("Your name").fill("Bot 3");
  await press(ana, "Create a room");
  await sees(ana, "kept for computer players. Choose another name.");
  await ana.getByLabel("Your name").fill("Ana");
  await press(ana, "Create a room");
  await sees(ana, /Friends cannot open this link.*--host 0\.0\.0\.0/);

  const rules = /Official\s+Starting cash\s+\$900\s+The game ends after round 30.*\s+Each move has 60 s/;
  const guest = await visit({ url: ana.url(), ...PHONE });
  await expect.poll(() => guest.locator("main").innerText()).toMatch(rules);
  await press(ana, "Add a computer");
  await button(ana, /^Remove /).waitFor();
  await press(ana, "Start the game");
  await sees(guest, "You are watching: the game started without you");
  await sees(guest, "Round 1 of 30");
  expect(await guest.getByRole("timer").textContent()).toMatch(/^(60|[1-5]\d) s left$/);
  await press(guest, "Menu");
  await modal(guest).getByText("Rules", { exact: true }).click();
  expect(await modal(guest).innerText()).toMatch(rules);

  await ana.goto(start);
  await ana.getByLabel("Seconds for each move").selectOption("No limit");
  await press(ana, "Create a room");
  await sees(ana, "Moves have no time limit.");
});

test("all are told when the computer moves for somebody and keeps the seat, which one press takes back", async () => {
  const { url } = await server({ botDelay: 60_000 });
  const [host, bia] = await lobbyOfTwo(url, { turnSeconds: 2, rules: "course" });
  const ana = await onPage(host, PHONE);
  const watcher = await visit({ url: host.link });
  await sees(watcher, "Bia");
  await ana.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await press(ana, "Start the game");
  await ana.getByRole("timer").waitFor();
  expect(await ana.evaluate(() => scrollY)).toBe(0);
  const table = await until(() => bia.getSnapshot().table);
  // Bia answers at once, so only Ana is ever late.
  table.subscribe(() => {
    const [action] = legalActions(gameAt(bia).view, 1).filter(({ type }) => ["roll", "buy", "decline"].includes(type));
    if (action) void table.act(action);
  });
  await Promise.all([
    sees(ana, "Your time ran out, so the computer moved for you."),
    sees(watcher, "Time ran out, so the computer moved for Ana."),
  ]);
  await sees(watcher, "The computer plays for Ana until they return.");
  await sees(ana, "The computer is playing for you.");
  await check(ana, "seat kept by the computer");
  const back = until(() => bia.getSnapshot().seats[0].bot === null);
  await press(ana, "Take my seat back");
  await back;
});

test("an offer that times out is not told as a refusal, and one press starts a rematch for all", async () => {
  const { url } = await server();
  const [ana, guest] = await gameOfTwo(url, { offerSeconds: 1, rules: { extends: "official", startingCash: 900 } });
  const bia = await onPage(guest);
  await isSeatedAs(bia, "Bia");
  await act(ana, "proposeTrade", { to: 1, give: { cash: 1 } });
  const lapse = bia.getByRole("log").getByText("Bia does not answer in time, and the offer lapses.");
  await lapse.waitFor();
  await bia.reload();
  await lapse.waitFor();

  await act(ana, "resign");
  await press(bia, "Rematch");
  await dialog(bia, "Waiting for Ana").waitFor();
  await lapse.waitFor({ state: "detached" });
  await until(() => gameAt(ana).view.phase.type === "roll");
  expect(gameAt(ana).view.players.map(({ name, cash }) => `${name} ${cash}`)).toEqual(["Ana 900", "Bia 900"]);
  await act(ana, "resign");
  await dialog(bia, "Bia wins").waitFor();
});

test("whoever comes back to a lobby has their own seat, and whoever is removed is told", async () => {
  const { url } = await server();
  const host = await createRoom(url, { name: "Ana", seats: [null, null, null] }, NODE);
  const ana = await onPage(host);
  const first = await visit({ url: host.link });
  await sit(first, "bot 2");
  await sees(first, "kept for computer players");
  await sit(first, "Bia");
  await isSeatedAs(first, "Bia");
  await first.close();
  await entrant(ana, "Bia").getByText("Away").waitFor();

  const elsewhere = await visit({ url: host.link });
  await sit(elsewhere, "Bia");
  await sees(elsewhere, "If that is you, open the link in the browser that you used before");

  const bia = await newTab(first.context(), host.link);
  await isSeatedAs(bia, "Bia");
  await press(ana, "Remove Bia");
  expect(await bia.getByRole("alert").textContent()).toBe("The host has removed you from the room.");
  await entrant(ana, "Bia").waitFor({ state: "detached" });
  await bia.getByRole("link", { name: "Start page", exact: true }).click();
  await button(bia, "Create a room").waitFor();
  expect(await bia.getByText("Your rooms").count()).toBe(0);
});

test("with two tabs, each seat goes back to its own player, by the link or from the start page", async () => {
  const { url } = await server();
  const host = await kept(createRoom(url, { name: "Ana", seats: [null, null, null] }, NODE));
  const bia = await visit({ url: host.link });
  const context = bia.context();
  await sit(bia, "Bia");
  await isSeatedAs(bia, "Bia");
  const caio = await newTab(context, host.link);
  await sees(caio, "This browser already has a seat in this room: Bia.");
  await caio.getByText("Take another seat").click();
  await sit(caio, "Caio");
  await isSeatedAs(caio, "Caio");
  await host.remove(2);
  await sees(caio, "The host has removed you");
  expect(await button(caio, /^Take my seat back/).count()).toBe(0);
  await press(caio, "Try again");
  await caio.getByText("Take another seat").click();
  await sit(caio, "Caio");
  await isSeatedAs(caio, "Caio");
  await host.start();

  await bia.close();
  await until(() => !host.getSnapshot().seats[1].present);
  const again = await newTab(context, host.link);
  await press(again, "Take my seat back");
  await isSeatedAs(again, "Bia");
  expect(host.getSnapshot().seats.map(({ present }) => present)).toEqual([true, true, true]);

  await Promise.all([again.close(), caio.close()]);
  const third = await newTab(context, host.link);
  await button(third, "Take my seat back: Bia").waitFor();
  await third.goto(url);
  await check(third, "your rooms");
  await press(third, `Remove Room ${host.code} · Bia`);
  await third.reload();
  await third.getByRole("link", { name: `Room ${host.code} · Caio` }).waitFor();
  expect(await third.getByRole("link", { name: /^Room/ }).count()).toBe(1);
  await third.getByRole("link", { name: /^Room/ }).click();
  await isSeatedAs(third, "Caio");
});

test("a private link moves a seat to another device, and leaves its address bar", async () => {
  const { url } = await server();
  const [ana, guest] = await lobbyOfTwo(url, { seats: [null, null, null] });
  const laptop = await onPage(guest);
  await laptop.getByText("Move my seat to another device").click();
  await sees(laptop, "Do not share it");
  await check(laptop, "private link");
  const link = await laptop.getByLabel("Private link to your seat").inputValue();

  const phone = await visit({ url: `${ana.link}#${"x".repeat(43)}`, ...PHONE });
  await sees(phone, "Your seat in this room is gone.");
  // The tab shows the room already, so the page is not loaded again.
  await phone.goto(link);
  await isSeatedAs(phone, "Bia");
  expect([phone.url(), laptop.url()]).toEqual([ana.link, ana.link]);
  await sees(laptop, "Your seat has been opened somewhere else.");
  await phone.reload();
  await isSeatedAs(phone, "Bia");
  expect(namesIn(ana)).toEqual(["Ana", "Bia"]);
});

test("the seats that release 1.0.0 kept are listed and work, and a room that is gone leaves the list", async () => {
  const { url } = await server();
  const [, { code, key, link, close }] = await gameOfTwo(url);
  close();
  const page = await visit({ url });
  const items = { [`monopoly-accept/seat/${code}`]: key, "monopoly-accept/seat/ABCDEFGH": key };
  await page.evaluate((old) => void Object.assign(localStorage, old), items);
  await page.reload();
  await page.getByRole("link", { name: `Room ${code}` }).waitFor();
  await page.getByRole("link", { name: "Room ABCDEFGH" }).click();
  await sees(page, "Check the link");
  await page.goto(link);
  await press(page, "Take my seat back");
  await card(page, "Bia").getByText("You").waitFor();
  await page.goto(url);
  await expect.poll(() => page.getByRole("link", { name: /^Room/ }).allInnerTexts()).toEqual([`Room ${code} · Bia`]);
});

test.each([
  ["en", "This link leads to no room", "Go to the room", "every seat is taken"],
  ["pt-BR", "Este link não leva a nenhuma sala", "Ir para a sala", "todos os lugares estão ocupados"],
  ["it", "Questo link non porta a nessuna stanza", "Vai alla stanza", "tutti i posti sono occupati"],
])("in %s, a mistyped link leads on to the room", async (locale, title, go, full) => {
  const [{ link }] = await lobbyOfTwo((await server()).url);
  const page = await visit({ url: `${link}).`, isMistyped: true, locale });
  await page.getByRole("heading", { name: title }).waitFor();
  if (locale === "en") await check(page, "mistyped link");
  await press(page, go);
  await sees(page, full);
});

test("a silent network shows within 8 s, or sooner if a move gets no answer, and waking mends it", async () => {
  const { url } = await server();
  const network = await badNetwork(new URL(url).port);
  const [host, guest] = await gameOfTwo(network.url);
  const [ana, bia] = [await onPage(host), await onPage(guest, PHONE)];
  const lost = (page) => panel(page).getByText("The connection is lost");
  await isSeatedAs(bia, "Bia");
  await button(ana, "Roll the dice").waitFor();
  await settled(ana);

  network.deaf = true;
  const silence = lost(bia).waitFor({ timeout: 8000 });
  await press(ana, "Roll the dice");
  await lost(ana).waitFor({ timeout: 2500 });
  await silence;
  // Its call has gone unanswered, and left alone it would wait ten seconds for that.
  await pause(500);
  network.deaf = false;
  await bia.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await lost(bia).waitFor({ state: "detached", timeout: 4000 });
  await bia
    .getByRole("log")
    .getByText(/Ana (throws|rolls)/)
    .first()
    .waitFor();
});
