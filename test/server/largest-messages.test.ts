import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocketServer } from "ws";
import { LARGEST_MESSAGES } from "../../bench/largest-messages.js";
import { replaySteps } from "../../src/save/record.js";
import { DEEPEST_JSON } from "../../src/kit/json.js";
import { lineOf } from "../../src/server/store/folder/lines.js";
import { readNewcomer } from "../../src/server/messages.js";
import { createRoom, watchRoom } from "../../src/table/index.js";
import { workspace } from "../cli/workspace.js";
import { act, bare, gameOfTwo, NODE, playUntil, serving } from "./support.js";

vi.mock("../../src/save/record.js", { spy: true });

const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
const TOO_DEEP = `over ${DEEPEST_JSON} deep`;

test.each(LARGEST_MESSAGES.filter(({ legal }) => !legal))(
  "$name: the refusal is short, and blames the message",
  async ({ textFor, isRequest }) => {
    const { url, warnings } = await serving();
    const [{ code, key }] = await gameOfTwo(url);
    const client = await bare(url, isRequest && { type: "resume", code, key });
    const answer = await client.ask(textFor(code));
    const cause = (answer.refusal ?? answer.error ?? answer).code;
    expect(cause).toMatch(/^(?!unavailable|messageTooLarge)/);
    expect(JSON.stringify(answer).length).toBeLessThan(1500);
    expect(warnings).toEqual([]);
  },
);

test("a name that is far too long is not normalized, which takes the square of its length", () => {
  const normalize = vi.spyOn(String.prototype, "normalize");
  onTestFinished(() => normalize.mockRestore());
  expect(() => readNewcomer({ name: `a${"\u0301\u0316".repeat(500)}` })).toThrow("1 to 40 characters");
  expect(normalize).not.toHaveBeenCalled();
});

test("a name is measured once its accents are composed and its spaces are trimmed", () => {
  const name = "\u1f82".repeat(40);
  expect(readNewcomer({ name: name.normalize("NFD") + " ".repeat(1000) })).toEqual({ name });
});

test("asking for the record again does not replay the game, and brings the cards drawn since", async () => {
  const rooms = await gameOfTwo((await serving()).url, { rules: { extends: "official", startingCash: 1e6 } });
  await rooms[0].getRecord();
  await playUntil(rooms, ({ events }) => events.some(({ type }) => type === "cardDrawn"));
  replaySteps.mockClear();
  const record = await rooms[0].getRecord();
  expect(replaySteps).not.toHaveBeenCalled();
  const drawn = [...replaySteps(record)].flatMap(({ events }) => events.filter(({ type }) => type === "cardDrawn"));
  const cardsOf = (name) => drawn.filter(({ deck }) => deck === name).map(({ card }) => card);
  expect(drawn).not.toEqual([]);
  expect(record.setup.decks).toEqual({ chance: cardsOf("chance"), chest: cardsOf("chest") });
});

test("a message that nests too deep is told the limit", async () => {
  const client = await bare((await serving()).url);
  const answer = await client.ask({ type: "act", id: 1, action: nested(DEEPEST_JSON) });
  expect(answer.error).toEqual({ code: "malformedMessage", message: expect.stringContaining(TOO_DEEP) });
});

test("a journal that nests too deep is set aside, by its line", async () => {
  const text = lineOf(1, { format: "monopoly-accept/room", version: 1, rules: nested(DEEPEST_JSON) });
  const { warnings } = await serving({ data: workspace({ "22222222.journal": text }).cwd });
  expect(warnings).toEqual([expect.stringMatching(`set aside .*: line 1 .*${TOO_DEEP}`)]);
});

test("the client hangs up on a server whose message nests too deep", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  server.on("connection", (socket) => socket.send(JSON.stringify({ type: "welcome", rules: nested(DEEPEST_JSON) })));
  await once(server, "listening");
  const watching = watchRoom(`127.0.0.1:${server.address().port}/22222222`, NODE);
  await expect(watching).rejects.toMatchObject({ code: "malformedMessage" });
});

const circle = {};
circle.next = circle;

test.each([
  ["nests too deep", nested(20_000), TOO_DEEP],
  ["holds itself", circle, TOO_DEEP],
  ["is no JSON", 5n, "BigInt"],
])("the client refuses to send what %s, and plays on", async (_, value, reason) => {
  const { url } = await serving();
  const [ana] = await gameOfTwo(url);
  const refusal = await act(ana, "bid", { amount: value });
  expect(refusal).toEqual({ code: "forbidden", cause: "malformedMessage", reason: expect.stringContaining(reason) });
  expect(await act(ana, "roll")).toBeUndefined();
  const creating = createRoom(url, { name: "Caio", seats: [null, null], rules: { salary: value } }, NODE);
  await expect(creating).rejects.toMatchObject({ code: "malformedMessage" });
});

test("whoever meets one of the server's limits is told it", async () => {
  const { url } = await serving({ limits: { messageBytes: 777, rooms: 1, spectators: 0, actions: 4 } });
  const [ana] = await gameOfTwo(url);
  expect((await act(ana, "roll", { note: "x".repeat(777) })).reason).toContain("The limit is 777 bytes.");
  await expect(createRoom(url, { name: "Caio", seats: [null, null] }, NODE)).rejects.toThrow("The limit is 1 room.");
  await expect(watchRoom(ana.link, NODE)).rejects.toThrow("The limit is 0 spectators.");
  await act(ana, "roll");
  expect((await act(ana, "resign")).reason).toContain("The limit is 4 actions.");
});
