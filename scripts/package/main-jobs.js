// What most people install the package for. Each job runs in a folder where it is installed, with only what it ships.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { importAndRequire } from "./consumer.js";
import { run } from "./run.js";

const ALL_PASSED = /\n[1-9]\d* passed, 0 failed$/;
const LONGEST_SERVING = 120_000;

/** Node 20 has no `WebSocket` of its own. */
const HOST_A_GAME = `import { createRoom } from "monopoly-accept/table";
  const WebSocket = globalThis.WebSocket ?? (await import("ws")).WebSocket;
  const room = await createRoom(process.argv[2], { name: "Ana", seats: [null, "easy"] }, { WebSocket });
  await room.start();
  const refusal = await room.getSnapshot().table.act({ type: "roll", player: 0 });
  console.log(refusal ? JSON.stringify(refusal) : room.link);
  room.close();`;

const npx = (folder, ...args) => run(folder, "npx", "--no", "--", "monopoly-accept", ...args);

function copyExample(folder, path) {
  copyFileSync(join(folder, "node_modules/monopoly-accept/examples", path), join(folder, basename(path)));
  return basename(path);
}

async function runScript(folder) {
  // A list of paths takes a short cut through the launcher, and an option does not.
  assert.match(await npx(folder, "us5.txt"), ALL_PASSED);
  assert.match(await npx(folder, "run", "--isolate", "us5.txt"), ALL_PASSED);
}

async function runJavaFacade(folder) {
  const script = copyExample(folder, "java-facade/account.txt");
  assert.match(await npx(folder, script, "--facade", copyExample(folder, "java-facade/Account.java")), ALL_PASSED);
}

async function checkPlugin(folder) {
  const output = await npx(folder, "check", "--rules", copyExample(folder, "variants/lottery.ts"), "--runs", "3");
  assert.match(output, /jackpotIsFunded.*invariants held over/s);
}

async function simulate(folder) {
  const study = ["simulate", "--rules", "official", "--games", "40", "--json"];
  const shared = JSON.parse(await npx(folder, ...study, "--workers", "2"));
  assert.equal(shared.games, 40);
  assert.deepEqual(shared, JSON.parse(await npx(folder, ...study, "--workers", "1")));
}

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const [url] = /http:\/\/\S+/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error("The server ended without printing its address.");
}

async function textAt(url) {
  const response = await fetch(url);
  assert.equal(response.status, 200, `${url} answers ${response.status}`);
  return response.text();
}

async function serve(folder) {
  // Not through npx, which would leave the server running when it is killed.
  const server = spawn(join(folder, "node_modules/.bin/monopoly-accept"), ["serve", "--port", "0"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: LONGEST_SERVING,
  });
  const exited = once(server, "exit");
  try {
    const url = await addressOf(server);
    const page = await textAt(url);
    const files = [...page.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, file]) => file);
    assert.notDeepEqual(files, []);
    for (const file of files) await textAt(new URL(file, url));

    writeFileSync(join(folder, "host.mjs"), HOST_A_GAME);
    const link = await run(folder, process.execPath, "host.mjs", url);
    assert.equal(await textAt(link), page);
  } finally {
    server.kill();
    await exited;
  }
}

export const MAIN_JOBS = {
  "us5.txt": runScript,
  "a Java facade": runJavaFacade,
  "check on a plug-in": checkPlugin,
  "simulate on two workers": simulate,
  serve,
  "import and require": importAndRequire,
};
