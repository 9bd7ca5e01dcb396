import { execSync } from "node:child_process";

/** Some tests drive the real executable, so it must match the source. Declarations are slow, and only slow tests need them. */
export function setup({ config }) {
  if (process.env.SKIP_BUILD) return;
  const env = { ...process.env, SKIP_TYPES: config.mode === "slow" ? "" : "1" };
  execSync("npm run --silent build -- --silent", { stdio: "inherit", env });
}
