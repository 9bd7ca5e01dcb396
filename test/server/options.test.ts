import { expect, test } from "vitest";
import { InputError } from "../../src/index.js";
import { startServer } from "../../src/server/index.js";
import { readOptions } from "../../src/server/options.js";
import { createRoom } from "../../src/table/index.js";
import { workspace } from "../cli/workspace.js";
import { kept, NODE, serving } from "./support.js";

test.each([
  // Node would take an empty host for every address.
  [{ host: "" }, "host: must be text that is not empty"],
  [{ data: " " }, "data: must be text that is not empty"],
  [{ port: "8080" }, "port: must be a whole number"],
  [{ origin: ["https://games.example"] }, 'did you mean "origins"'],
  [{ origins: "https://games.example" }, "origins: must be a list"],
  [{ limits: { room: 5 } }, 'did you mean "rooms"'],
  [{ limits: { rooms: NaN } }, "limits.rooms: must be a whole number"],
  // ws would take either for no limit.
  [{ limits: { messageBytes: 0 } }, "limits.messageBytes"],
  [{ limits: { messageBytes: 2 ** 32 } }, "limits.messageBytes"],
])("the options %j are refused", (options, message) => {
  expect(() => readOptions(options)).toThrow(InputError);
  expect(() => readOptions(options)).toThrow(message);
});

test("a server does not start with bad options", async () => {
  await expect(serving({ botDelay: -1 })).rejects.toThrow("botDelay: must be a whole number");
});

test("a limit that is undefined keeps its default", async () => {
  const server = await startServer({ limits: { messagesPerSecond: undefined } });
  const entering = kept(createRoom(server.url, { name: "Ana", seats: [null, null] }, NODE));
  await expect(entering.finally(server.close)).resolves.toHaveProperty("code");
});

test("a page is served with its folders and its fonts, as a bundler leaves it, but without hidden files", async () => {
  const files = ["index.html", "assets/index-a1.js", "assets/Caffè font.WOFF2", "notes.key", ".vite/manifest.json"];
  const { cwd } = workspace(Object.fromEntries(files.map((name) => [name, name])));
  const { url } = await serving({ page: cwd });
  const responses = await Promise.all(files.map((name) => fetch(url + name)));
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 200, 404, 404]);
  expect(await responses[1].text()).toBe(files[1]);
  expect(responses[2].headers.get("content-type")).toBe("font/woff2");
  expect(responses[0].headers.get("content-security-policy")).toContain("font-src 'self'");
});

test("a page that is not there keeps the server from starting, and a server with no page says so", async () => {
  await expect(serving({ page: workspace().cwd })).rejects.toThrow("it has no index.html");
  const response = await fetch((await serving()).url);
  expect([response.status, await response.text()]).toEqual([404, expect.stringContaining("serves no page")]);
});
