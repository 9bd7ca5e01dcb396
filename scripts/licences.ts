import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Plugin } from "esbuild";

export const LICENCES = "THIRD-PARTY-LICENSES.txt";

const HEADING =
  "The library, the executable (dist/cli) and its page (dist/web) include these packages, under these licences.\n";

/** The folder of each package that has code in any bundle so far. */
const bundled = new Set<string>();

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to pass on`);
  return `${name} ${version} (${license})\n\n${readFileSync(`${folder}/${file}`, "utf8").trim()}\n`;
}

/** Writes the licence of every package that a bundle copies into dist/, as those licences ask. */
export function passOnLicences(bundledFiles: readonly string[]): void {
  for (const path of bundledFiles) {
    const [folder] = /^.*node_modules[\\/](?!tsup[\\/])(@[^\\/]+[\\/])?[^\\/]+/.exec(path) ?? [];
    if (folder) bundled.add(folder);
  }
  const notices = [...new Set([...bundled].map(noticeOf))].sort();
  mkdirSync("dist", { recursive: true });
  writeFileSync(`dist/${LICENCES}`, [HEADING, ...notices].join(`\n${"-".repeat(80)}\n\n`));
}

export const collectLicences: Plugin = {
  name: "collect-licences",
  setup(build) {
    build.onEnd(({ metafile }) => {
      passOnLicences(Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs)));
    });
  },
};
