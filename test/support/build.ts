import { execSync } from "node:child_process";

/** Some tests drive the real executable, so it must match the source. Declarations are slow, and they need none. */
export function setup() {
  if (process.env.SKIP_BUILD) return;
  execSync("npm run --silent build -- --silent", { stdio: "inherit", env: { ...process.env, SKIP_TYPES: "1" } });
}
