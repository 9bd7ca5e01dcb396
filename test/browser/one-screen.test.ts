import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { createGame, saveGame } from "../../src/index.js";
import { loadTable } from "../../src/table/index.js";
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
  stage,
  upload,
  useBrowser,
} from "./support.js";

const visit = useBrowser();
const deeds = (...changes) => ({ type: "setDeeds", deeds: changes });
const three = [{ name: "Ana" }, { name: "Bia" }, { name: "Caio" }];

test("a player has the colour of their token, and a token that is no colour is named", async () => {
  const page = await visit();
  const players = [
    { name: "Ana", token: "blue" },
    { name: "Bia", token: "top hat" },
    { name: "Caio", token: "black" },
  ];
  await stage(page, { players });
  const fills = players.map(({ name }) =>
    card(page, name)
      .locator(".token circle")
      .evaluate((disc) => getComputedStyle(disc).fill),
  );
  expect(await Promise.all(fills)).toEqual(["rgb(37, 99, 196)", "rgb(255, 255, 255)", "rgb(43, 48, 52)"]);
  expect(await card(page, "Bia").textContent()).toContain("top hat");
});

test("a save whose cards wait for a referee is refused with the cause", async () => {
  const page = await visit();
  await upload(page, "Open a saved game", "game.json", saveGame(createGame({ players: three, decks: "manual" })));
  await sees(page, "needs a referee");
});

test("a new game takes its house rules, keeps names as text, and the computer plays", async () => {
  const page = await visit();
  expect(await page.getByRole("radio").first().isChecked()).toBe(true);
  await page.getByText("House rules").click();
  await page.getByLabel("Starting cash").fill("-1");
  expect(await reasonOf(page.getByLabel("Starting cash"))).toMatch(/^Type a whole number from 0 to [\d,]+\.$/);
  await page.getByLabel("Starting cash").fill("900");
  const name = "<img src=x onerror=f()>";
  for (const seat of [1, 2]) await page.getByLabel(`Name of player ${seat}`).fill(name);
  await press(page, "Start the game");
  await sees(page, "Give each player a name of their own.");
  await page.getByLabel("Name of player 2").fill("Bia");
  await press(page, "Start the game");
  await expectCash(page, name, "$900");
  expect(await page.locator("img").count()).toBe(0);
  await press(page, "Menu");
  const table = loadTable(await downloaded(page, "Save to a file"), { pace: "stepped" });
  expect(table.getSnapshot()).toMatchObject({ bots: [null, "normal"], view: { rules: { auctions: true } } });

  table.act({
    type: "queueDice",
    throws: [
      [4, 6],
      [1, 2],
    ],
  });
  await page.getByRole("link", { name: "Start page" }).last().click();
  await upload(page, "Open a saved game", "game.json", table.save());
  await press(page, "Replace it");
  await press(page, "Roll the dice");
  await press(page, "End turn");
  await button(page, /^Baltic Avenue, Group A, Owned by Bia/).waitFor();
  await button(page, "Roll the dice").waitFor();

  const told = await page.getByRole("log").textContent();
  await page.reload();
  await expectCash(page, "Bia", "$840");
  expect(await page.getByRole("log").textContent()).toBe(told);
  await press(page, "Menu");
  const script = join(mkdtempSync(join(tmpdir(), "script-")), "game.txt");
  onTestFinished(() => rmSync(dirname(script), { recursive: true }));
  writeFileSync(script, await downloaded(page, "Download as a script"));
  expect(readFileSync(script, "utf8")).toMatch(/^expect .*840/m);
  expect(String(execFileSync(process.execPath, ["bin/monopoly-accept.js", script]))).toMatch(
    /[1-9]\d* passed, 0 failed/,
  );
});

test("the keyboard alone plays a turn, undoes a move and reads the board", async () => {
  const page = await visit();
  await stage(page, { dice: [[1, 2]] });
  const focused = () =>
    page.locator(":focus").evaluate((element) => (element.querySelector(".spoken") ?? element).textContent);
  for (const caption of ["Roll the dice", "Buy for $60"]) {
    await expect.poll(focused).toBe(caption);
    await settled(page);
    await page.keyboard.press("Enter");
  }
  await expect.poll(focused).toBe("End turn");
  await button(page, "Undo").press("Enter");
  await expectCash(page, "Ana", "$1500");

  await button(page, /^Go, /).press("ArrowRight");
  expect(await focused()).toBe("Boardwalk, Group H, $400");
  await page.keyboard.press("Enter");
  await dialog(page, "Boardwalk").getByText("$2000").waitFor();
  await page.keyboard.press("Escape");
  await expect.poll(focused).toBe("Boardwalk, Group H, $400");
});

test("a token walks to its place, and the next move need not wait for it", async () => {
  const page = await visit({ reducedMotion: "no-preference" });
  await page.clock.install();
  await stage(page, { dice: [[4, 5]] });
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await settled(page);
  const standsOn = async () => (await page.locator(".tile.current .name").textContent()).replaceAll("\u00ad", "");
  await button(page, "Roll the dice").dispatchEvent("click");
  await button(page, "Buy for $120").waitFor();
  expect(await standsOn()).toBe("Go");
  // The dice have come to rest, and the question is old enough to be answered.
  await page.clock.runFor(450);
  await expect.poll(standsOn).toBe("Mediterranean Avenue");
  await button(page, "Buy for $120").dispatchEvent("click");
  await expect.poll(standsOn).toBe("Connecticut Avenue");
});

test("a tax is chosen, and a prisoner pays the fine", async () => {
  const page = await visit();
  await stage(page, { dice: [[1, 3]] }, { type: "putInJail", seat: 1 });
  await press(page, "Roll the dice");
  await press(page, "Pay 10% of assets: $150");
  await press(page, "End turn");
  await press(page, "Pay the $50 fine");
  await expectCash(page, "Ana", "$1350");
  await expectCash(page, "Bia", "$1450");
});

test("a debtor is told why they can neither pay nor give up, and mortgages to pay", async () => {
  const page = await visit(PHONE);
  const poor = { type: "giveCash", seat: 0, amount: -1499 };
  await stage(page, { dice: [[2, 3]] }, poor, deeds({ place: 5, owner: 1 }, { place: 39, owner: 0 }));
  await press(page, "Roll the dice");
  expect(await reasonOf(button(page, "Pay $25"))).toMatch(/\$1\b/);
  expect(await reasonOf(button(page, "Declare bankruptcy"))).toMatch(/\$25/);
  await press(page, "Build and mortgage");
  await press(page, "Mortgage +$200, Boardwalk");
  await press(page, "Close");
  await press(page, "Pay $25");
  await expectCash(page, "Ana", "$176");
  await button(page, "Boardwalk, Group H, Owned by Ana, Mortgaged").waitFor();
});

test("whoever is offered a mortgaged deed is told of the interest", async () => {
  const page = await visit();
  await stage(page, { players: three }, deeds({ place: 39, owner: 0, mortgaged: true }));
  await press(page, "Trade");
  await page.getByLabel("Trade with").selectOption("Caio");
  await page.getByRole("checkbox", { name: "Boardwalk" }).check();
  await press(page, "Make the offer");
  await press(page, "Accept the offer, and pay $20 in interest");
  await expectCash(page, "Caio", "$1480");
});

test("a mortgaged deed that comes in a trade can be lifted, and a player can resign out of turn", async () => {
  const page = await visit();
  await stage(page, { players: three }, deeds({ place: 39, owner: 2, mortgaged: true }));
  await press(page, "Trade");
  await page.getByLabel("Trade with").selectOption("Caio");
  await page.getByRole("checkbox", { name: "Boardwalk" }).check();
  await press(page, "Make the offer");
  await press(page, "Accept");
  await press(page, "Lift mortgage for $200");
  await expectCash(page, "Ana", "$1280");

  await press(page, "Menu");
  await press(page, "Resign");
  await dialog(page, "Resign").getByRole("combobox").selectOption("Bia");
  await press(page, "Resign");
  await card(page, "Bia").getByText("Out").waitFor();
});

test("the last house is auctioned, and its winner places it", async () => {
  const page = await visit();
  const groups = deeds(
    ...[1, 3].map((place) => ({ place, owner: 0 })),
    ...[37, 39].map((place) => ({ place, owner: 1 })),
  );
  await stage(page, { rules: { extends: "official", houses: 1 } }, groups);
  await press(page, "Build and mortgage");
  await press(page, /^Build house.*Baltic/);
  await page.getByLabel("Bid of Bia").fill("a lot");
  expect(await reasonOf(button(page, /^Bid /))).toBe("Type a whole number.");
  await page.getByLabel("Bid of Bia").fill("300");
  await press(page, "Bid $300");
  await press(page, "Pass");
  await press(page, /^Build house.*Boardwalk/);
  await button(page, "Boardwalk, Group H, Owned by Bia, 1 house").waitFor();
});

test("a prompt that the page has never heard of is a row of buttons", async () => {
  const page = await visit();
  const contents = `import { askUnknownPrompt } from "./test/support/unknown-prompt.js";
    import "./src/web/main.js";
    askUnknownPrompt();`;
  const [app] = buildSync({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    format: "esm",
    ignoreAnnotations: true,
    write: false,
  }).outputFiles;
  await page.route("**/app.js", (route) => route.fulfill({ body: app.text, contentType: "text/javascript" }));
  await page.reload();
  await stage(page, { dice: [[1, 2]] });
  await press(page, "Roll the dice");
  await dialog(page, "How will you travel?").getByText("It is raining.").waitFor();
  expect(await reasonOf(button(page, "Take the taxi"))).toBe("No taxi is free.");
  await press(page, "Take the bus");
  await expectCash(page, "Ana", "$1440");
});

const plainBoard = (places) =>
  JSON.stringify({
    jail: false,
    board: Array.from({ length: places }, (_, place) => ({ kind: place ? "blank" : "go", name: `Stop ${place}` })),
    decks: {
      chance: [{ text: "Collect", effect: "collect", amount: 1 }],
      chest: [{ text: "Collect", effect: "collect", amount: 1 }],
    },
  });

test.each([
  [13, Buffer.from(`\ufeff${readFileSync("examples/boards/harbour.json", "utf8")}`, "utf16le")],
  [2, plainBoard(2)],
  [400, plainBoard(400)],
])("a rules file with %i places is played on a phone, with nothing off its edge", async (places, contents) => {
  const page = await visit(PHONE);
  await upload(page, "Open a rules file", "board.json", contents);
  await sees(page, `${places} places`);
  await press(page, "Start the game");
  await press(page, "Roll the dice");
  await page.getByRole("img", { name: /^Dice/ }).waitFor();
  expect(await page.getByRole("toolbar").getByRole("button").count()).toBe(places);
  expect(await page.locator("html").evaluate((root) => root.scrollWidth)).toBe(PHONE.viewport.width);
});

test("a bad file is refused with its cause, and the game in hand is kept", async () => {
  const page = await visit();
  await stage(page, {}, { type: "giveCash", seat: 0, amount: 7 });
  await page.goBack();
  await upload(page, "Open a rules file", "rules.json", '{ "salary": "much" }');
  await sees(page, /salary: must be/);
  await upload(page, "Open a saved game", "game.json", "");
  await sees(page, "That game cannot be opened.");
  await page.getByRole("link", { name: "Continue your game" }).click();
  await expectCash(page, "Ana", "$1507");
});

test("a second tab takes the game over, and the first cannot overwrite its moves", async () => {
  const first = await visit();
  await stage(first, { dice: [[1, 2]] });
  const second = await first.context().newPage();
  await second.goto(first.url());
  await press(second, "Roll the dice");
  await press(second, "Buy for $60");
  await expectCash(second, "Ana", "$1440");
  await first.getByRole("link", { name: "Continue your game" }).click();
  await expectCash(first, "Ana", "$1440");
});

test("the page speaks the browser's language, and remembers another, log and all", async () => {
  const page = await visit({ locale: "pt-PT" });
  await press(page, "Começar o jogo");
  await press(page, "Jogar os dados");
  await press(page, "Menu");
  await page.getByLabel("Idioma").selectOption("Italiano");
  await page.reload();
  await sees(page, "Jogador 1 tira i dadi");
  expect(await page.locator("html").getAttribute("lang")).toBe("it");
});
