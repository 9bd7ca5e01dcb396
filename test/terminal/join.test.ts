import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import lottery from "../../examples/variants/lottery.js";
import { legalActions } from "../../src/index.js";
import { createRoom, resumeRoom } from "../../src/table/index.js";
import { Dialogue } from "../../src/terminal/dialogue.js";
import { english } from "../../src/terminal/phrases/en.js";
import { playRemotely } from "../../src/terminal/remote-game.js";
import { Overtaken } from "../../src/terminal/terminal.js";
import { BIN, project, workspace } from "../cli/workspace.js";
import { act, gameAt, gameOfTwo, kept, lobbyOfTwo, NODE, serving, until } from "../server/support.js";

function joining(link, ...flags) {
  const child = spawn(process.execPath, [BIN, "play", "--join", link, ...(flags.length ? flags : ["--lang", "en"])]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
  const exit = once(child, "close").then(([status]) => ({ status, output }));
  return {
    child,
    exit,
    type: (line) => child.stdin.write(`${line}\n`),
    shows: (text) => until(() => output.includes(text)),
  };
}

test("a terminal joins a lobby, answers an offer, leaves, and comes back to win", async () => {
  const { url } = await serving();
  const ana = await kept(createRoom(url, { name: "Ana", seats: [null, null] }, NODE));
  const bia = joining(ana.link);
  bia.type("ana\nBia");
  await bia.shows("In the room: Ana, Bia\nWaiting for Ana to start the game.");
  await ana.start();
  await act(ana, "proposeTrade", { to: 1, give: { cash: 25 } });
  await bia.shows("s to answer.");
  bia.type("yes");
  await until(() => gameAt(ana).view.players[1].cash === 1525);
  bia.child.kill("SIGINT");
  const { status, output } = await bia.exit;
  expect(status).toBe(0);

  await until(() => !ana.getSnapshot().seats[1].present);
  const back = joining(/--join ["'](.*)["']/.exec(output)[1]);
  await until(() => ana.getSnapshot().seats[1].present);
  await act(ana, "resign");
  expect(await back.exit).toMatchObject({ status: 0, output: expect.stringMatching(/Bia (wins|has won|won)/) });
});

test("a terminal that is left as host starts the game, and is told when its seat is opened elsewhere", async () => {
  const { url } = await serving();
  const { link, key, close } = await createRoom(url, { name: "Ana", seats: [null, "easy"] }, NODE);
  close();
  const ana = joining(`${link}#${key}`);
  await ana.shows("Press Enter to start");
  ana.type("");
  await ana.shows("[roll]");
  ana.type("help");
  await ana.shows("leave the room, which goes on");
  await kept(resumeRoom(link, key, NODE));
  expect(await ana.exit).toMatchObject({ status: 2, output: expect.stringContaining("opened somewhere else") });
});

test("a latecomer watches, is told of a lost connection, and can still leave", async () => {
  const server = await serving();
  const [ana] = await gameOfTwo(server.url);
  const guest = joining(ana.link, "--lang", "it");
  await guest.shows("stai guardando");
  await server.close();
  await guest.shows("La connessione è caduta");
  guest.child.kill("SIGINT");
  expect((await guest.exit).status).toBe(0);
});

test("a terminal is told why a bot's name is refused, and that it has been removed", async () => {
  const ana = await kept(createRoom((await serving()).url, { name: "Ana", seats: [null, null] }, NODE));
  const bia = joining(ana.link, "--lang", "pt-BR");
  bia.type("Bot  3\nBia");
  await bia.shows("são reservados ao computador");
  await until(() => ana.getSnapshot().seats[1].present);
  await ana.remove(1);
  const { status, output } = await bia.exit;
  expect([status, output.split("\n").at(-2)]).toEqual([2, "error: Quem comanda a sala removeu você."]);
});

test("a silent terminal sees an offer lapse, its time run out and a bot keep its seat, and takes it back", async () => {
  const { url } = await serving({ botDelay: 60_000 });
  const [ana, { link, key }] = await lobbyOfTwo(url, { turnSeconds: 2, offerSeconds: 1, auctionSeconds: 1 });
  const bia = joining(`${link}#${key}`);
  await bia.shows("Waiting for Ana");
  await ana.start();
  await act(ana, "proposeTrade", { to: 1, give: { cash: 25 } });
  const { table } = ana.getSnapshot();
  table.subscribe(() => {
    const answers = ["roll", "buy", "endTurn", "payTax", "pass"];
    const [action] = legalActions(gameAt(ana).view, 0).filter(({ type }) => answers.includes(type));
    if (action) void table.act(action);
  });
  await bia.shows("Bia does not answer in time, and the offer lapses.");
  await bia.shows("You have 2 s to answer.");
  await bia.shows("Time ran out, so the computer moved for Bia.");
  await bia.shows("Press Enter to take your seat back");
  await until(() => ana.getSnapshot().seats[1].bot);
  bia.type("");
  await until(() => !ana.getSnapshot().seats[1].bot);
});

test("at a keyboard, a rematch is started with yes, followed when another starts it, and left with no", async () => {
  const [ana, { link, key }] = await gameOfTwo((await serving()).url);
  let [screen, asked] = ["", undefined];
  const wait = (signal, prompt) =>
    new Promise((answer, reject) => {
      asked = { prompt, answer: (line) => ((asked = undefined), answer(line)) };
      signal.addEventListener("abort", () => reject(new Overtaken()));
    });
  const terminal = {
    interactive: true,
    columns: Infinity,
    write: (text) => (screen += text),
    rest: (_, signal) => wait(signal),
    readLine: (prompt, signal) => wait(signal, prompt),
  };
  const played = playRemotely(new Dialogue(terminal, english), { ...NODE, link: `${link}#${key}` });
  async function lose(rematches) {
    await until(
      () => screen.split("A rematch has begun.").length > rematches && gameAt(ana).view.phase.type !== "over",
    );
    await act(ana, "resign");
    await until(() => asked?.prompt === "Do you want a rematch (Yes/No)? ");
  }
  await lose(0);
  asked.answer("yes");
  await lose(1);
  await ana.rematch();
  await lose(2);
  asked.answer("no");
  await played;
  expect(screen).toMatch(/(Bia wins[^]*A rematch has begun[^]*){2}Bia wins[^]*The game has ended/);
});

test("a bad link, or an option for a local game, is refused with the cause", async () => {
  const { url } = await serving();
  expect(await joining(`${url}22222222`).exit).toEqual({
    status: 2,
    output: "error: There is no room with this code.\n",
  });
  expect((await joining(url).exit).output).toContain("does not end in a room's code");
  expect(workspace().run("play", "--join", url, "--seed", "1").stderr).toContain("cannot be used with option '--seed");
});

test("a room's variant is given as --rules, and without it the room is refused by name", async () => {
  const { url } = await serving({ game: lottery });
  const ana = await kept(createRoom(url, { name: "Ana", seats: [null, null] }, { ...NODE, game: lottery }));
  expect(await joining(ana.link).exit).toMatchObject({ status: 2, output: expect.stringContaining("plugins.lottery") });
  expect((await joining(ana.link, "--rules", "official").exit).output).toContain("a room has its own rules");
  // Inside the repository, its tsconfig.json would have the whole of the source compiled for it.
  const { cwd } = project({ "lottery.ts": readFileSync("examples/variants/lottery.ts") });
  const variant = join(cwd, "lottery.ts");
  const bia = joining(ana.link, "--lang", "en", "--rules", variant);
  bia.type("Bia");
  await bia.shows("Waiting for Ana");
  await ana.start();
  await act(ana, "proposeTrade", { to: 1, give: { cash: 25 } });
  await bia.shows("Jackpot: $100");
  bia.child.kill("SIGINT");
  expect((await bia.exit).output).toContain(`--rules ${variant}`);
});
