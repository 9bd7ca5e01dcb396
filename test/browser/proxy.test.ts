// The nginx configuration of docs/server.md, with TLS, in front of two servers on one database.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { usePostgres } from "../server/support.js";
import { freePort, hasPostgres, query } from "../support/postgres.js";
import { press, sees, serve, upload, useBrowser } from "./support.js";

const visit = useBrowser();
const postgres = usePostgres();

/** Every throw ends on a tax that takes $600, so the first player cannot pay the third. */
const RULES = {
  extends: "official",
  salary: 0,
  jail: false,
  doublesThrowAgain: false,
  board: [
    { kind: "go", name: "Go" },
    ...Array.from({ length: 39 }, (_, index) => ({ kind: "tax", name: `Toll ${index + 1}`, amount: 600 })),
  ],
};

async function startNginx(port, upstreamPorts) {
  const folder = mkdtempSync(join(tmpdir(), "monopoly-accept-nginx-"));
  chmodSync(folder, 0o755);
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout site.key -out site.crt";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const site = /```nginx\n([^`]*)```/
    .exec(readFileSync("docs/server.md", "utf8"))[1]
    .replace(/:808([12]);/g, (_, number) => `:${upstreamPorts[number - 1]};`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/games.example", join(folder, "site"));
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const whole = `daemon off; pid pid; events {} http { access_log off; ${paths.join(" ")} ${site} }`;
  writeFileSync(join(folder, "nginx.conf"), whole);
  const env = { PATH: [process.env.PATH, "/usr/sbin"].join(delimiter) };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "errors"], { env, stdio: "inherit" });
  await once(nginx, "spawn");
  onTestFinished(async () => {
    if (nginx.kill()) await once(nginx, "exit");
    rmSync(folder, { recursive: true, force: true });
  });
  await expect.poll(() => readFileSync(join(folder, "pid"), "utf8")).toMatch(/\d/);
}

test.skipIf(!hasPostgres)("a game is played through nginx, while each of two servers stops in turn", async () => {
  const database = await postgres.newDatabase();
  const [port, ...ports] = [await freePort(), await freePort(), await freePort()];
  const url = `https://localhost:${port}/`;
  async function start(own) {
    const server = await serve(
      "--port",
      `${own}`,
      "--database",
      database,
      "--origin",
      url,
      "--trust-proxy",
      "127.0.0.1",
    );
    onTestFinished(server.stop);
    return server;
  }
  const servers = await Promise.all(ports.map(start));
  await startNginx(port, ports);

  const ana = await visit({ url, ignoreHTTPSErrors: true });
  const script = await ana.request.get(await ana.locator("script[src]").evaluate(({ src }) => src));
  expect(script.headers()["content-encoding"]).toBe("gzip");
  await upload(ana, "Open a rules file", "tolls.json", JSON.stringify(RULES));
  await sees(ana, "40 places");
  await ana.getByLabel("Your name").fill("Ana");
  await press(ana, "Create a room");
  const link = await ana.getByLabel("Link to this room").inputValue();
  expect(link.startsWith(url)).toBe(true);
  const bia = await visit({ url: link, ignoreHTTPSErrors: true });
  await bia.getByLabel("Link to this room").waitFor();
  await bia.getByLabel("Your name").fill("Bia");
  await press(bia, "Take a seat");
  await press(ana, "Start the game");

  for (const [index, server] of servers.entries()) {
    expect(await server.stop()).toEqual([0, null]);
    for (const page of [ana, bia]) {
      await press(page, "Roll the dice");
      await press(page, "End turn");
    }
    await start(ports[index]);
  }
  await press(ana, "Roll the dice");
  for (const page of [ana, bia]) await sees(page, /Bia wins/);
  const throws = await query(database, "SELECT FROM monopoly_lines WHERE value #>> '{actions,0,type}' = 'roll'");
  expect(throws).toHaveLength(5);
});
