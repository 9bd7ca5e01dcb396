import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { addressReader } from "../../src/server/http/client-address.js";
import { DEFAULT_LIMITS, roomsPerAddress } from "../../src/server/limits.js";
import { createRoom, resumeRoom } from "../../src/table/index.js";
import { workspace } from "../cli/workspace.js";
import { codeOf, gameOfTwo, kept, serving } from "./support.js";

const forwardedFor = (address) => ({
  WebSocket: class extends WebSocket {
    constructor(url) {
      super(url, { headers: { "X-Forwarded-For": address } });
    }
  },
});

test.each([
  [[], "tooManyRooms"],
  [["10.0.0.0/8"], "tooManyRooms"],
  [["127.0.0.1"], "no error"],
])("trusting the proxies %j, a room in another's name gets %s", async (trustedProxies, outcome) => {
  const { url } = await serving({ trustedProxies, limits: { roomsPerAddress: 1 } });
  const create = (address) =>
    codeOf(kept(createRoom(url, { name: "Ana", seats: [null, null] }, forwardedFor(address))));
  expect([await create("192.0.2.1"), await create("192.0.2.1"), await create("192.0.2.2")]).toEqual([
    "no error",
    "tooManyRooms",
    outcome,
  ]);
});

test("one address may have a tenth of the rooms, unless told", () => {
  expect([1000, 50].map((rooms) => roomsPerAddress({ ...DEFAULT_LIMITS, rooms }))).toEqual([100, 20]);
});

test.each([
  ["::ffff:192.0.2.9", "192.0.2.1", "192.0.2.9"],
  ["10.0.0.1", "198.51.100.7, 192.0.2.1", "192.0.2.1"],
  ["::ffff:10.0.0.1", "192.0.2.1, 10.0.0.2", "192.0.2.1"],
  ["10.0.0.1", "192.0.2.1:50123", "192.0.2.1"],
  ["10.0.0.1", "2001:db8:0:1::5", "2001:db8:0:1::/64"],
  ["10.0.0.1", "[2001:DB8:0:1:ffff::]:443", "2001:db8:0:1::/64"],
  ["10.0.0.1", "nonsense", "unknown"],
  [undefined, undefined, "unknown"],
])("a request from %s for %j counts against %s", (remoteAddress, header, address) => {
  expect(addressReader(["10.0.0.0/8"])({ socket: { remoteAddress }, headers: { "x-forwarded-for": header } })).toBe(
    address,
  );
});

test("a mistyped link gets the page with a 404, and /healthz answers", async () => {
  const { url } = await serving({ page: workspace({ "index.html": "<p>page" }).cwd });
  const open = async (path) => {
    const response = await fetch(url + path, { headers: { Accept: "text/html" } });
    return [response.status, (await response.text()).trim()];
  };
  for (const path of ["K7QM2XW", "K7QM2XW0/", "K7QM2XWD."]) expect(await open(path)).toEqual([404, "<p>page"]);
  expect([await open("gone.js"), await open("healthz")]).toEqual([
    [404, "There is nothing at this address."],
    [200, "ok"],
  ]);
});

/** A room whose sockets are made by hand from a real welcome, under a clock that the test moves. */
async function onMadeUpNetwork(changeWelcome = {}) {
  const { url } = await serving();
  const [{ link, key }] = await gameOfTwo(url);
  let welcome;
  class Listening extends WebSocket {
    constructor(address) {
      super(address);
      this.once("message", (data) => (welcome = { ...JSON.parse(data), ...changeWelcome }));
    }
  }
  (await resumeRoom(link, key, { WebSocket: Listening })).close();

  const sockets = [];
  class Silent extends EventTarget {
    sent = [];
    constructor() {
      super();
      sockets.push(this);
    }
    send = (text) => this.sent.push(JSON.parse(text));
    close = () => undefined;
    hear = (message) => this.dispatchEvent(Object.assign(new Event("message"), { data: JSON.stringify(message) }));
  }
  const window = new EventTarget();
  for (const name of ["addEventListener", "removeEventListener"]) vi.stubGlobal(name, window[name].bind(window));
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const entering = resumeRoom(link, key, { WebSocket: Silent });
  sockets[0].hear(welcome);
  const room = await kept(entering);
  const after = (milliseconds) => (vi.advanceTimersByTime(milliseconds), room.getSnapshot().connection);
  return { room, sockets, window, after };
}

test("a silent cut shows within 8 seconds", async () => {
  const { sockets, after } = await onMadeUpNetwork();
  expect(after(7000)).toBe("open");
  sockets[0].hear({ type: "beat" });
  expect([after(7000), after(900), sockets.length]).toEqual(["open", "reconnecting", 2]);
});

test("a 1.0.0 server's slower beat is not taken for a cut", async () => {
  const { after } = await onMadeUpNetwork({ heartbeat: undefined });
  expect([after(37_000), after(1000)]).toEqual(["open", "reconnecting"]);
});

test("a move that gets no answer shows it at once, and a late answer is still taken", async () => {
  const { room, sockets, after } = await onMadeUpNetwork();
  const rolling = room.getSnapshot().table.act({ type: "roll", player: 0 });
  expect([after(1400), after(100)]).toEqual(["open", "reconnecting"]);
  sockets[0].hear({ type: "reply", id: sockets[0].sent.at(-1).id });
  expect([await rolling, after(5000), sockets.length]).toEqual([undefined, "open", 1]);
});

test("a phone that wakes calls again at once, unless it has just heard the server", async () => {
  const { sockets, window, after } = await onMadeUpNetwork();
  window.dispatchEvent(new Event("visibilitychange"));
  expect(sockets).toHaveLength(1);
  vi.setSystemTime(Date.now() + 60_000);
  window.dispatchEvent(new Event("visibilitychange"));
  expect([after(0), sockets.length]).toEqual(["reconnecting", 2]);
});
