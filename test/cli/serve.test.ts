import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { legalActions, replay, viewOf } from "../../src/index.js";
import { createRoom } from "../../src/table/index.js";
import { gameAt, gameOfTwo, inStep, kept, NODE, pause, until } from "../server/support.js";
import { serve } from "./serving.js";
import { project, workspace } from "./workspace.js";

test("serve prints an address on loopback, and stops cleanly", async () => {
  const { output, stop } = await serve(workspace().cwd, "--port", "0");
  expect(output).toMatch(/^Play at http:\/\/127\.0\.0\.1:\d+\/\nRooms end when the server stops/);
  expect(await stop("SIGINT")).toEqual([0, null]);
});

test("what keeps it from starting is said without a stack trace", async () => {
  const { cwd, run } = workspace({ file: "" });
  const { port } = new URL((await serve(cwd, "--port", "0", "--data", "busy")).url);
  for (const [args, cause] of [
    [["--port", port], "the port is in use"],
    [["--port", "70000"], "from 0 to 65535"],
    [["--port", "0", "--host", ""], "must not be empty"],
    [["--port", "0", "--data", "file"], "Cannot keep rooms in file: it is a file"],
    [["--port", "0", "--data", "busy"], "another server is using it"],
    [["--port", "0", "--origin", "games"], "is not an origin"],
    [["--port", "0", "--trust-proxy", "nginx"], "must be an address, or a subnet"],
    [["--port", "0", "--limit", "rooms"], "as in rooms=5000"],
    [["--port", "0", "--limit", "room=5"], "room"],
    [["--port", "0", "--import", "busy"], "--import needs --database"],
  ]) {
    const { status, stderr } = run("serve", ...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(stderr).not.toContain("    at ");
  }
});

test("--limit changes a limit", async () => {
  const { url } = await serve(workspace().cwd, "--port", "0", "--limit", "roomsPerAddress=1");
  await gameOfTwo(url);
  await expect(gameOfTwo(url)).rejects.toMatchObject({ code: "tooManyRooms" });
});

async function offeredAt(url) {
  const response = await fetch(new URL("variant.js", url));
  expect(response.headers.get("content-type")).toContain("javascript");
  const text = await response.text();
  return { text, ...(await import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`)) };
}

test("--rules gives the page a variant's code, whole, and rooms play it", async () => {
  const { cwd } = project({ "my rules/lottery.ts": readFileSync("examples/variants/lottery.ts") });
  const { url, output } = await serve(cwd, "--port", "0", "--rules", "my rules/lottery.ts");
  expect(output).toContain("It offers my rules/lottery.ts.");
  const { name, default: game, text } = await offeredAt(url);
  expect([name, text.includes(cwd)]).toEqual(["lottery.ts", false]);
  const ana = await kept(createRoom(url, { name: "Ana", seats: [null, "easy"] }, { ...NODE, game }));
  await ana.start();
  expect(gameAt(ana).view.plugins).toEqual({ lottery: { jackpot: 100 } });
});

test("--rules gives the page a rules file as data", async () => {
  const { cwd } = workspace({ "fast.json": '{ "extends": "official", "salary": 7, "plugins": { "speedDie": {} } }' });
  const { url } = await serve(cwd, "--port", "0", "--rules", "fast.json");
  expect(await offeredAt(url)).toMatchObject({ name: "fast.json", default: { salary: 7 } });
  expect((await gameOfTwo(url))[1].rules).toMatchObject({ salary: 7, plugins: [{ id: "speedDie" }] });
});

test("a variant that needs Node is refused, with the line", () => {
  const source = `import { EOL } from "node:os";
    import { defineVariant } from "monopoly-accept";
    export default defineVariant({ allow: () => EOL });`;
  const { status, stderr } = project({ "mine.ts": source }).run("serve", "--port", "0", "--rules", "mine.ts");
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/mine\.ts cannot be sent to browsers.*node:os.*mine\.ts:1/),
  ]);
});

test.skipIf(process.platform === "win32")("the signal for a file that is too large does not end it", async () => {
  const { url, child, stop } = await serve(workspace().cwd, "--port", "0", "--data", "rooms");
  child.kill("SIGXFSZ");
  await gameOfTwo(url);
  expect(await stop("SIGTERM")).toEqual([0, null]);
});

test("after each kill -9 in the thick of play, every room has every acknowledged action, once", async () => {
  const { cwd } = workspace();
  let server = await serve(cwd, "--port", "0", "--data", "rooms");
  // With this much cash nobody is ever without a choice, so each action in a record is one that a client sent.
  const rules = { extends: "official", startingCash: 1_000_000 };
  const games = [];
  while (games.length < 6)
    games.push({ rooms: await gameOfTwo(server.url, { rules, auctionSeconds: 600 }), acknowledged: [] });

  let playing = true;
  const players = games.map(async ({ rooms, acknowledged }) => {
    for (let mover = rooms[0]; playing;) {
      const [action] = legalActions(gameAt(mover).view);
      mover = rooms[action.player];
      expect(await mover.getSnapshot().table.act(action)).toBeUndefined();
      acknowledged.push(action);
    }
  });
  for (let kills = 0; kills < 3; kills++) {
    const counts = games.map(({ acknowledged }) => acknowledged.length);
    await until(() => games.every(({ acknowledged }, index) => acknowledged.length > counts[index] + 5));
    await pause(kills);
    expect(await server.stop("SIGKILL")).toEqual([null, "SIGKILL"]);
    server = await serve(cwd, "--port", new URL(server.url).port, "--data", "rooms");
    expect(server.output).toMatch(
      /^.*rooms is locked\. Waiting up to \d s.*\nPlay at .*\nRooms are kept in rooms, which has 6 now/,
    );
  }
  playing = false;
  await Promise.all(players);

  for (const { rooms, acknowledged } of games) {
    const record = await rooms[0].getRecord();
    await inStep(rooms);
    expect(record.actions).toEqual(acknowledged);
    expect(gameAt(rooms[1]).view).toEqual(viewOf(replay(record)));
  }
});
