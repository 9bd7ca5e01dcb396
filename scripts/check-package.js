// Packs the package, lints the tarball, and uses the package from an empty folder, installed from the tarball and from
// a git URL. The git URL gives the last commit, not the working tree. SKIP_BUILD=1 packs dist/ as it stands.
// Each argument is the executable of another Node, on which the tarball must do its main jobs too.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, posix, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import manifest from "../package.json" with { type: "json" };
import entryPoints from "./entry-points.json" with { type: "json" };
import * as consumer from "./package/consumer.js";
import { MAIN_JOBS } from "./package/main-jobs.js";
import { ROOT, run, tool } from "./package/run.js";
import { step, tryOut } from "./package/steps.js";
import { checkBridge } from "./package/vitest.js";

/** The tarball holds a file of each of these kinds, and nothing else. */
const CONTENTS = [
  /^LICENSE$/,
  /^(package\.json|README\.md|CHANGELOG\.md)$/,
  /^CONTRIBUTING\.md$/,
  /^rules\.schema\.json$/,
  /^acceptance-scripts\/[\w-]+\.txt$/,
  /^bin\/[\w-]+\.(js|json)$/,
  /^docs\/[\w-]+\.(md|png)$/,
  /^examples\/(boards|java-facade|variants)\/[\w.-]+\.(json|java|txt|ts)$/,
  /^dist\/THIRD-PARTY-LICENSES\.txt$/,
  /^dist\/[\w.-]+\.(js|cjs|d\.ts|d\.cts)$/,
  /^dist\/cli\/[\w-]+\.c?js$/,
  /^dist\/cli\/(FacadeHost|EasyAccept)\.java$/,
  /^dist\/cli\/facade_host\.py$/,
  /^dist\/web\/[\w-]+\.(html|js|css|svg)$/,
];

/** The oldest that package.json promises. The newest that runs on Node 20 is the one that this project uses. */
const OLDEST_VITEST = `${manifest.peerDependencies.vitest.replace(">=", "")}.0`;

const scratch = mkdtempSync(join(tmpdir(), "monopoly-accept-"));

/** The links and pictures of a page that lead to no packed file or folder. */
function linksOutOf(paths, page) {
  const prose = readFileSync(join(ROOT, page), "utf8").replace(/^```[^]*?^```/gm, "");
  return Array.from(prose.matchAll(/\]\((?!https?:)([^)#]+)/g), ([, link]) => posix.join(posix.dirname(page), link))
    .filter((target) => !paths.some((path) => path === target || path.startsWith(`${target}/`)))
    .map((target) => `${page}: ${target}`);
}

function checkContents({ files }) {
  const paths = files.map(({ path }) => path);
  const strays = paths.filter((path) => !CONTENTS.some((kind) => kind.test(path)));
  const missing = CONTENTS.filter((kind) => !paths.some((path) => kind.test(path)));
  const deadLinks = paths.filter((path) => path.endsWith(".md")).flatMap((page) => linksOutOf(paths, page));
  assert.deepEqual({ strays, missing, deadLinks }, { strays: [], missing: [], deadLinks: [] });

  const subpaths = Object.keys(manifest.exports).filter((subpath) => !subpath.endsWith(".json"));
  assert.deepEqual(
    subpaths.map((subpath) => manifest.name + subpath.slice(1)).sort(),
    entryPoints.map(({ specifier }) => specifier).sort(),
  );
}

async function checkTarball(packed) {
  const tarball = join(scratch, packed.filename);
  await step(`tarball: ${packed.entryCount} files, ${Math.round(packed.size / 1000)} kB`, () => checkContents(packed));
  await step("tarball: publint", () => tool(ROOT, "publint", "run", "--strict", tarball));
  await step("tarball: arethetypeswrong", () => tool(ROOT, "attw", "--no-definitely-typed", tarball));
  await tryOut(scratch, "tarball", [tarball], {
    ...BASIC_USES,
    "a browser bundle": consumer.bundleForBrowser,
    "our own Vitest": consumer.runVitest,
  });
  await tryOut(scratch, "oldest-vitest", [tarball, `vitest@${OLDEST_VITEST}`], { [OLDEST_VITEST]: checkBridge });
  for (const node of process.argv.slice(2)) await step(node, () => checkOnNode(resolve(node), tarball));
}

/** The jobs run in a process of that Node's, with its own `npm` and `npx`. */
async function checkOnNode(node, tarball) {
  const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
  const child = spawn(node, [join(ROOT, "scripts/package/other-node.js"), tarball, scratch], { env, stdio: "inherit" });
  assert.deepEqual(await once(child, "close"), [0, null]);
}

const BASIC_USES = { ...MAIN_JOBS, "strict tsc, under node16 and bundler": consumer.typeCheck };

try {
  const [packed] = JSON.parse(await run(ROOT, "npm", "pack", "--json", "--pack-destination", scratch));
  // An install from git must build for itself, types and all.
  delete process.env.SKIP_BUILD;
  delete process.env.SKIP_TYPES;
  const repository = `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`;
  await Promise.all([checkTarball(packed), tryOut(scratch, "repository", [repository], BASIC_USES)]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
