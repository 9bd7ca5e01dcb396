import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

const FIRST_RELEASE = "005aabf";

/** A shallow clone lacks it. */
export const hasFirstRelease = spawnSync("git", ["cat-file", "-e", FIRST_RELEASE]).status === 0;

/** Builds modules of 1.0.0's source, such as `table/index`, from the repository's history, and imports them as one. */
export async function importReleased(...modules) {
  mkdirSync("build", { recursive: true });
  // Inside the project, where its dependencies are found.
  const folder = mkdtempSync(resolve("build/release-"));
  try {
    const input = execFileSync("git", ["archive", FIRST_RELEASE, "src"], { maxBuffer: Infinity });
    execFileSync("tar", ["-x", "-C", folder], { input });
    const contents = modules.map((name) => `export * from "./src/${name}.ts";`).join("\n");
    const outfile = `${folder}/release.mjs`;
    buildSync({ stdin: { contents, resolveDir: folder }, outfile, bundle: true, format: "esm", packages: "external" });
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
