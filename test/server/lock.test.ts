import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createRoom } from "../../src/table/index.js";
import { workspace } from "../cli/workspace.js";
import { act, gameAt, gameOfTwo, kept, NODE, serving, until } from "./support.js";

const touch = (path, secondsAgo = 0) => utimesSync(path, new Date(), new Date(Date.now() - 1000 * secondsAgo));

/** The lock file of a 1.0.0 server with this machine's name, as a container may have. */
function oldLock(data, pid) {
  const path = join(data, `server-${crypto.randomUUID()}.lock`);
  writeFileSync(path, JSON.stringify({ host: hostname(), pid, began: "1" }));
  return path;
}

test("a folder has one server at a time, and is left clean", async () => {
  const data = workspace().cwd;
  const first = await serving({ data });
  await expect(serving({ data })).rejects.toThrow(`Cannot keep rooms in ${data}: another server is using it`);
  await kept(createRoom(first.url, { name: "Ana", seats: [null, null] }, NODE));
  await first.close();
  expect([readdirSync(data), first.warnings]).toEqual([[expect.stringMatching(/\.journal$/)], []]);
  expect((await serving({ data })).warnings).toEqual([]);
});

test("a 1.0.0 server that renews its lock keeps the folder, though its process cannot be seen from here", async () => {
  const data = workspace().cwd;
  const path = oldLock(data, 2 ** 30);
  const renewal = setInterval(() => touch(path), 200);
  onTestFinished(() => clearInterval(renewal));
  await expect(serving({ data })).rejects.toThrow("another server is using it");
  expect(readdirSync(data)).toHaveLength(1);
});

test("a folder that a killed 1.0.0 server left opens, though its process id is in use again", async () => {
  const data = workspace().cwd;
  cpSync("test/server/fixtures/format-1", data, { recursive: true });
  touch(oldLock(data, process.pid), 14);
  const { countRooms, warnings } = await serving({ data });
  expect([countRooms(), warnings]).toEqual([1, [expect.stringContaining("is locked. Waiting")]]);
  expect(readdirSync(data).filter((name) => name.startsWith("server-"))).toEqual([]);
});

test.each([
  ["long ago", 60, []],
  ["a moment ago", 4, [expect.stringContaining("is locked. Waiting")]],
  ["before the clock was put back", -3600, [expect.stringContaining("is locked. Waiting")]],
])("the lock of a server that was killed %s is taken over", async (_, secondsAgo, warnings) => {
  const data = workspace().cwd;
  mkdirSync(join(data, "server.lock"));
  touch(join(data, "server.lock"), secondsAgo);
  expect((await serving({ data })).warnings).toEqual(warnings);
});

test("a server whose lock is removed says so and closes", async () => {
  const data = workspace().cwd;
  const onLockLost = vi.fn();
  const { url, warnings } = await serving({ data, onLockLost });
  const [ana] = await gameOfTwo(url);
  rmSync(join(data, "server.lock"), { recursive: true });
  await until(() => onLockLost.mock.calls.length === 1 && ana.getSnapshot().connection === "reconnecting");
  expect(warnings).toEqual([expect.stringContaining("lost its lock")]);
  await expect(fetch(url)).rejects.toThrow();
});

test("a server whose signature is removed frees the folder for the next", async () => {
  const data = workspace().cwd;
  const onLockLost = vi.fn();
  const [ana] = await gameOfTwo((await serving({ data, onLockLost })).url);
  rmSync(join(data, "server.owner"));
  void act(ana, "roll");
  await until(() => onLockLost.mock.calls.length === 1);
  expect((await serving({ data })).countRooms()).toBe(1);
});

test.each([
  ["a move", (ana) => act(ana, "roll")],
  ["a new room", (_, url) => createRoom(url, { name: "Caio", seats: [null, null] }, NODE)],
  ["the end of a room", (_, __, lobby) => lobby.leave()],
])("a server that was taken over does not write %s, though no renewal has told it yet", async (_, change) => {
  const data = workspace().cwd;
  const { url, warnings, close } = await serving({ data });
  const [ana] = await gameOfTwo(url);
  const lobby = await kept(createRoom(url, { name: "Davi", seats: [null, null] }, NODE));
  writeFileSync(join(data, "server.owner"), "another");
  const files = () =>
    readdirSync(data).map((name) => [name, name === "server.lock" || readFileSync(join(data, name), "utf8")]);
  const before = files();
  change(ana, url, lobby).catch(() => undefined);
  await until(() => warnings.length > 0);
  await close();
  expect([files(), gameAt(ana).revision]).toEqual([before, 0]);
  expect(warnings[0]).toContain("lost its lock");
});
