import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadRules, replay, viewOf } from "../../src/index.js";
import { lineOf, readLines } from "../../src/server/store/folder/lines.js";
import { createRoom, resumeRoom, watchRoom } from "../../src/table/index.js";
import { workspace } from "../cli/workspace.js";
import {
  act,
  bare,
  codeOf,
  gameAt,
  gameOfTwo,
  kept,
  lobbyOfTwo,
  NODE,
  pause,
  playUntil,
  serving,
  toAuction,
  until,
} from "./support.js";

/** A folder with one room, which has made a few moves, and no server. */
async function leftBehind(data = workspace().cwd) {
  const server = await serving({ data });
  const rooms = await gameOfTwo(server.url);
  await playUntil(rooms, ({ revision }) => revision === 5);
  for (const room of rooms) room.close();
  await server.close();
  const [{ code, key }] = rooms;
  return { data, code, key, game: gameAt(rooms[0]), path: join(data, `${code}.journal`) };
}

test("a restart brings back lobbies and games, clients find their way back, and a countdown starts afresh", async () => {
  const data = workspace().cwd;
  const first = await serving({ data });
  const [waiting] = await lobbyOfTwo(first.url, { rules: { extends: "official", salary: 123 } });
  const [ana, bia] = await gameOfTwo(first.url, { auctionSeconds: 600 });
  await toAuction([ana, bia]);
  const before = gameAt(ana);
  await first.close();
  await until(() => bia.getSnapshot().connection === "reconnecting");
  const bidding = act(bia, "bid", { amount: 5 });

  const second = await serving({ data, port: first.port });
  expect(await bidding).toBeUndefined();
  expect(gameAt(bia)).toMatchObject({ revision: before.revision + 1, view: { players: before.view.players } });
  expect(bia.getSnapshot().deadline.kind).toBe("auction");
  await waiting.start();
  expect((await kept(watchRoom(waiting.link, NODE))).rules.salary).toBe(123);
  expect(second.warnings).toEqual([]);
});

test("a lobby with a board of its own starts after a restart, and its record replays", async () => {
  const data = workspace().cwd;
  const first = await serving({ data });
  const [ana] = await lobbyOfTwo(first.url, { rules: loadRules(readFileSync("examples/boards/harbour.json", "utf8")) });
  await first.close();
  await serving({ data, port: first.port });
  await ana.start();
  await act(ana, "roll");
  expect(viewOf(replay(await ana.getRecord()))).toEqual(gameAt(ana).view);
});

test("a message is applied once across a restart, and the journal holds no key", async () => {
  const { data, code, key, path, game } = await leftBehind();
  const { url } = await serving({ data });
  const ana = await bare(url, { type: "resume", code, key });
  expect(ana.welcome.lastId).toBeGreaterThan(1);
  const again = { type: "act", id: ana.welcome.lastId, action: { type: "resign", player: 0 } };
  expect(await ana.ask(again)).toEqual({ type: "reply", id: again.id });
  expect(gameAt(await kept(watchRoom(url + code, NODE))).view).toEqual(game.view);
  expect(readFileSync(path, "utf8")).not.toContain(key);
  if (process.platform !== "win32") expect(statSync(path).mode & 0o077).toBe(0);
});

test("a move and its dice are in the file, in one line, by the time of the acknowledgement", async () => {
  const data = workspace().cwd;
  const [ana] = await gameOfTwo((await serving({ data })).url);
  await act(ana, "roll");
  const { actions } = readLines(readFileSync(join(data, `${ana.code}.journal`))).values.at(-1);
  expect(actions.slice(0, 2)).toEqual([
    { type: "roll", player: 0 },
    { type: "supplyDice", dice: gameAt(ana).view.turn.dice },
  ]);
});

test("a journal cut at any byte gives the lines that are whole", () => {
  const values = [{ name: "Zoë 🎩" }, { type: "move" }, { type: "move" }];
  const lines = values.map((value, index) => Buffer.from(lineOf(index + 1, value)));
  const bytes = Buffer.concat(lines);
  for (let cut = 0; cut <= bytes.length; cut++) {
    const whole = values.filter((_, index) => Buffer.concat(lines.slice(0, index + 1)).length - 1 <= cut);
    expect(readLines(bytes.subarray(0, cut)).values).toEqual(whole);
  }
});

test.each([
  ["half a line", (path) => appendFileSync(path, '0123abcd {"type":"mo')],
  ["zeros", (path) => appendFileSync(path, Buffer.alloc(100))],
  ["no last line end", (path) => writeFileSync(path, readFileSync(path, "utf8").trimEnd())],
  [
    "a byte-order mark and CRLF",
    (path) => writeFileSync(path, `\ufeff${readFileSync(path, "utf8").replaceAll("\n", "\r\n")}\r\n`),
  ],
])("a journal with %s opens, takes more, and opens again", async (_, change) => {
  const { data, code, key, path, game } = await leftBehind();
  change(path);
  const server = await serving({ data });
  const ana = await kept(resumeRoom(server.url + code, key, NODE));
  expect(gameAt(ana).view).toEqual(game.view);
  await act(ana, "resign");
  await server.close();
  const { url, warnings } = await serving({ data });
  expect(gameAt(await kept(watchRoom(url + code, NODE))).view.phase).toMatchObject({ type: "over", winners: [1] });
  expect(warnings).toEqual([]);
});

test.each([
  ["a changed byte", (lines) => lines.with(2, lines[2].replace("Bia", "Bio")), "line 3 is damaged"],
  ["a changed last line", (lines) => lines.with(8, lines[8].replace("move", "mive")), "line 9 is damaged"],
  ["a lost line", (lines) => lines.toSpliced(5, 1), "line 6 is damaged"],
  [
    "an illegal move",
    (lines) => [...lines, lineOf(10, { type: "move", actions: [{ type: "acceptTrade", player: 0 }] })],
    "is refused",
  ],
  ["other contents", () => ["shopping list"], "line 1 is damaged"],
])("a journal with %s is set aside whole, and the other rooms open", async (_, damage, cause) => {
  const { data, code, path } = await leftBehind();
  const other = await leftBehind(data);
  const text = damage(readFileSync(path, "utf8").split(/(?<=\n)/)).join("");
  writeFileSync(path, text);
  const { url, warnings } = await serving({ data });
  expect(warnings).toEqual([expect.stringContaining(`set aside as ${path}.damaged`)]);
  expect(warnings[0]).toContain(cause);
  expect(readFileSync(`${path}.damaged`, "utf8")).toBe(text);
  expect(await codeOf(watchRoom(url + code, NODE))).toBe("noSuchRoom");
  expect(gameAt(await kept(watchRoom(url + other.code, NODE))).view).toEqual(other.game.view);
});

test("a later release's journal is left where it is", async () => {
  const text = `${lineOf(1, { format: "monopoly-accept/room", version: 2 })}0123`;
  const { cwd } = workspace({ "22222222.journal": text });
  expect((await serving({ data: cwd })).warnings).toEqual([expect.stringContaining("update monopoly-accept")]);
  expect(readFileSync(join(cwd, "22222222.journal"), "utf8")).toBe(text);
});

test("a move that cannot be written is not acknowledged or shown until it can be", async () => {
  const { data, code, key, path, game } = await leftBehind();
  const { url, warnings } = await serving({ data });
  const ana = await kept(resumeRoom(url + code, key, NODE));
  const text = readFileSync(path);
  rmSync(path);
  mkdirSync(path);
  const resigning = act(ana, "resign");
  await until(() => ana.getSnapshot().connection === "reconnecting");
  rmSync(path, { recursive: true });
  writeFileSync(path, text);
  expect([warnings, gameAt(ana).view]).toEqual([[expect.stringContaining("out of service")], game.view]);
  expect(await resigning).toBeUndefined();
  expect(gameAt(ana).view.phase.type).toBe("over");
});

test("a room that closes takes its journal with it", async () => {
  const data = workspace().cwd;
  const ana = await createRoom((await serving({ data })).url, { name: "Ana", seats: [null, null] }, NODE);
  const path = join(data, `${ana.code}.journal`);
  expect(existsSync(path)).toBe(true);
  await ana.leave();
  await until(() => !existsSync(path));
});

// Never rewrite this fixture: it stands for the folders that people already have.
test("a journal of format 1 opens", async () => {
  const data = workspace().cwd;
  cpSync("test/server/fixtures/format-1", data, { recursive: true });
  const { code, key, seats, revision, view } = JSON.parse(readFileSync(join(data, "expected.json"), "utf8"));
  const { url, warnings } = await serving({ data, botDelay: 60_000 });
  const ana = await kept(resumeRoom(url + code, key, NODE));
  expect(ana.getSnapshot().seats).toMatchObject(seats);
  expect(gameAt(ana)).toMatchObject({ revision, view });
  expect(await act(ana, "resign")).toBeUndefined();
  expect(warnings).toEqual([]);
});

test("a journal that is damaged while its room is idle is not read again and again", async () => {
  const { data } = await leftBehind();
  const { url, warnings } = await serving({ data });
  const [name] = readdirSync(data).filter((file) => file.endsWith(".journal"));
  writeFileSync(join(data, name), readFileSync(join(data, name), "utf8").replace("Ana", "Eva"));
  expect(await codeOf(watchRoom(url + name.split(".")[0], NODE))).toBe("unavailable");
  // A room that was held would have a new fault to warn of.
  await pause(1500);
  writeFileSync(join(data, name), "nonsense\nnonsense\n");
  await pause(1500);
  expect(warnings).toHaveLength(1);
});
