import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import lottery from "../../examples/variants/lottery.js";
import { defineVariant, replay, viewOf } from "../../src/index.js";
import { definePlugin } from "../../src/plugin/index.js";
import { createRoom, joinRoom, resumeRoom, watchRoom } from "../../src/table/index.js";
import { gameFor, speedDie } from "../../src/variants/index.js";
import { workspace } from "../cli/workspace.js";
import { act, bare, gameAt, gameOfTwo, inStep, kept, NODE, pause, serving, until } from "./support.js";

const FAST = { extends: "official", startingCash: 100_000, plugins: { speedDie: { fromStart: true }, loans: {} } };

async function gameWith(url, game, plan = {}) {
  const ana = await kept(createRoom(url, { name: "Ana", seats: [null, null], ...plan }, { ...NODE, game }));
  const bia = await kept(joinRoom(ana.link, { name: "Bia" }, { ...NODE, game }));
  await ana.start();
  await until(() => bia.getSnapshot().table);
  return [ana, bia];
}

/** Makes the first legal move, as the client's own game lists it, until a plug-in asks something. */
async function toDecision(rooms) {
  for (;;) {
    await inStep(rooms);
    const { view } = gameAt(rooms[0]);
    if (view.phase.type === "plugin") return view;
    const [action] = rooms[0].getSnapshot().table.game.legalActions(view);
    expect(await rooms[action.player].getSnapshot().table.act(action)).toBeUndefined();
  }
}

async function answer(rooms) {
  const { game } = rooms[0].getSnapshot().table;
  const [action] = game.legalActions(gameAt(rooms[0]).view);
  expect(action.type).toBe("plugin");
  expect(await rooms[action.player].getSnapshot().table.act(action)).toBeUndefined();
}

test("a room plays the plug-ins that ship, outlasts a restart in the middle of their move, and its record replays", async () => {
  const data = workspace().cwd;
  const first = await serving({ data });
  const rooms = await gameOfTwo(first.url, { rules: FAST });
  const before = await toDecision(rooms);
  expect(before.phase.byChance).toBeUndefined();
  await first.close();

  const second = await serving({ data, port: first.port });
  expect(gameAt(await kept(watchRoom(rooms[0].link, NODE))).view).toEqual(before);
  await answer(rooms);
  const after = await toDecision(rooms);
  const state = replay(await rooms[0].getRecord(), gameFor(FAST));
  expect(viewOf(state)).toEqual(after);
  expect(state.secrets).toMatchObject({ manualDice: false, dice: [], outcomes: [] });
  expect(second.warnings).toEqual([]);
});

test("a plug-in's chance is the server's to take, and a client cannot force it", async () => {
  const data = workspace().cwd;
  const { url } = await serving({ data });
  const [ana] = await gameOfTwo(url, { rules: FAST });
  expect(await act(ana, "forceChance", { outcome: "bus" })).toMatchObject({ cause: "notAPlayerAction" });
  await act(ana, "roll");
  expect(readFileSync(join(data, `${ana.code}.journal`), "utf8")).toContain('"type":"forceChance"');
});

test("a chance that is taken as the game begins is in the record too", async () => {
  const weather = definePlugin({
    id: "weather",
    state: "",
    on: { turnStarted: (game) => game.chance("sky") },
    chances: { sky: { outcomes: [..."abcdefghijklmnopqrstuvwxyz"], play: (game, sky) => game.setState(sky) } },
  });
  const game = defineVariant({ rules: "official", plugins: [weather] });
  const [ana] = await gameWith((await serving({ game })).url, game);
  expect(gameAt(ana).view).toMatchObject({ phase: { type: "roll" }, plugins: { weather: expect.stringMatching(/./) } });
  await act(ana, "roll");
  expect(viewOf(replay(await ana.getRecord(), game))).toEqual(gameAt(ana).view);
});

test("an offered variant is played by rooms that give no rules or name it, beside plain rooms", async () => {
  const { url } = await serving({ game: lottery });
  const idsOf = async (plan) => {
    const [ana] = await gameWith(url, lottery, plan);
    expect(await act(ana, "roll")).toBeUndefined();
    expect(ana.getSnapshot().table.game.legalActions(gameAt(ana).view)).not.toEqual([]);
    return ana.rules.plugins?.map(({ id }) => id);
  };
  expect(await idsOf({})).toEqual(["lottery"]);
  expect(await idsOf({ rules: lottery.rules })).toEqual(["lottery"]);
  const both = { extends: "official", plugins: { lottery: { price: 5 }, speedDie: {} } };
  expect(await idsOf({ rules: both })).toEqual(["lottery", "speedDie"]);
  expect(await idsOf({ rules: "official" })).toBeUndefined();
});

test("hooks with no id are named, so that plain rooms go without them", async () => {
  const game = defineVariant({ rules: "official", allow: ({ type }) => type !== "roll" || "Not today." });
  const { url } = await serving({ game });
  const [ana] = await gameWith(url, game);
  expect(ana.rules.plugins).toMatchObject([{ id: "variant" }]);
  expect(await act(ana, "roll")).toEqual({ code: "forbidden", reason: "Not today." });
  const [plain] = await gameWith(url, game, { rules: "official" });
  expect(await act(plain, "roll")).toBeUndefined();
});

test.each([
  [{ speedDice: {} }, 'did you mean "speedDie"'],
  [{ speedDie: { fromstart: true } }, 'did you mean "fromStart"'],
  [{ lottery: {} }, "plugins.lottery: is not a plug-in that ships"],
  [{ speedDie: { rules: "() => process.exit()" } }, "plugins.speedDie"],
])("a room with the plug-ins %j is refused", async (plugins, cause) => {
  const { url } = await serving();
  const plan = { type: "create", name: "Ana", seats: [null, null], rules: { extends: "official", plugins } };
  expect((await bare(url, plan)).welcome).toMatchObject({
    code: "invalidRoom",
    message: expect.stringContaining(cause),
  });
});

test("a client that lacks the variant is told which, and leaves its seat open", async () => {
  const { url } = await serving({ game: lottery });
  const ana = await kept(createRoom(url, { name: "Ana", seats: [null, null] }, { ...NODE, game: lottery }));
  await expect(joinRoom(ana.link, { name: "Bia" }, NODE)).rejects.toThrow("plugins.lottery");
  expect((await kept(joinRoom(ana.link, { name: "Bia" }, { ...NODE, game: lottery }))).getSnapshot().seat).toBe(1);
});

test("a journal whose plug-in is missing is named and left, and opens when it is back", async () => {
  const data = workspace().cwd;
  const first = await serving({ data, game: lottery });
  const rooms = await gameWith(first.url, lottery);
  await act(rooms[0], "roll");
  const { view } = gameAt(rooms[0]);
  for (const room of rooms) room.close();
  await first.close();

  const without = await serving({ data });
  expect(without.warnings).toEqual([expect.stringMatching(/left as it is.*plugins\.lottery/s)]);
  await without.close();
  expect(readdirSync(data)).toEqual([`${rooms[0].code}.journal`]);
  await serving({ data, game: lottery, port: first.port });
  expect(gameAt(await kept(resumeRoom(rooms[0].link, rooms[0].key, { ...NODE, game: lottery }))).view).toEqual(view);
});

const broken = definePlugin({
  id: "broken",
  on: {
    rolled() {
      throw new Error("a slip");
    },
  },
});
const FAULT = 'The plug-in "broken" failed in on.rolled: a slip';

test("a plug-in that throws costs the room nothing, and the journal holds no part of the move", async () => {
  const data = workspace().cwd;
  const game = defineVariant({ rules: "official", plugins: [speedDie, broken] });
  const first = await serving({ data, game });
  const [ana, bia] = await gameWith(first.url, game);
  expect(await act(ana, "roll")).toEqual({ code: "forbidden", reason: FAULT });
  await act(ana, "roll");
  expect(first.warnings).toEqual([`Room ${ana.code}: ${FAULT}`]);
  expect(await act(bia, "resign")).toBeUndefined();
  expect((await ana.getRecord()).actions).toEqual([{ type: "resign", player: 1 }]);
  await first.close();
  expect((await serving({ data, game })).warnings).toEqual([]);
});

test("a bot whose move makes a plug-in throw does not try for ever", async () => {
  let tries = 0;
  const counted = definePlugin({ id: "counted", allow: { roll: () => (tries++, true) } });
  const game = defineVariant({ rules: "official", plugins: [counted, broken] });
  const { url, warnings } = await serving({ game });
  const ana = await kept(createRoom(url, { name: "Ana", seats: ["easy", null] }, { ...NODE, game }));
  await ana.start();
  await until(() => warnings.length > 0);
  const before = tries;
  await pause(50);
  expect([tries, warnings, ana.getSnapshot().connection]).toEqual([before, [`Room ${ana.code}: ${FAULT}`], "open"]);
});

test.each([
  [
    "a plug-in that takes chances for ever",
    {
      plugins: [
        definePlugin({
          id: "spin",
          on: { rolled: (game) => game.chance("wheel") },
          chances: { wheel: { outcomes: ["a", "b"], play: (game) => game.chance("wheel") } },
        }),
      ],
    },
    'The plug-in "spin" failed in chances: it took over 10000 steps',
  ],
  ["a variant's hook that throws", { remember: (_, { type }) => type !== "rolled" || JSON.parse("") }, "JSON input"],
])("%s has its move refused, and the room goes on", async (_, code, cause) => {
  const game = defineVariant({ rules: "official", ...code });
  const { url, warnings } = await serving({ game });
  const [ana] = await gameWith(url, game);
  expect(await act(ana, "roll")).toMatchObject({ code: "forbidden", reason: expect.stringContaining(cause) });
  expect(warnings).toEqual([expect.stringContaining(cause)]);
  expect(await act(ana, "resign")).toBeUndefined();
});
