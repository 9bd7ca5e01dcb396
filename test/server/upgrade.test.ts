import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { workspace } from "../cli/workspace.js";
import { serving } from "./support.js";

const PATHS = ["/", "/app.js", "/K7QM2XWD", "/K7QM2XWD/", "/ws", "/nothing"];
const METHODS = ["GET", "HEAD", "POST", "OPTIONS"];

test.each([
  ["HTTP/2, as curl does", { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "AAMAAABk" }, {}],
  ["TLS", { connection: "Upgrade", upgrade: "TLS/1.2" }, {}],
  ["HTTP/2 from another site", { connection: "Upgrade", upgrade: "h2c" }, { origin: "https://other.example" }],
  ["HTTP/2 under an unknown name", { connection: "Upgrade", upgrade: "h2c" }, { host: "other.example" }],
])("a request that offers %s gets the ordinary answer, on every route and method", async (_, offer, common) => {
  const { port } = await serving({ page: workspace({ "index.html": "<p>page", "app.js": "1" }).cwd });
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  async function ask(method, path, headers) {
    const asking = request({ host: "127.0.0.1", port, agent, method, path, headers });
    const [response] = await once(asking.end(method === "POST" ? "a body" : undefined), "response");
    return { status: response.statusCode, headers: { ...response.headers, date: "" }, body: await text(response) };
  }
  for (const path of PATHS) {
    for (const method of METHODS) {
      expect(await ask(method, path, { ...common, ...offer })).toEqual(await ask(method, path, common));
    }
  }
});
