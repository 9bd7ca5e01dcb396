// An install from a git URL needs a build. `npx` runs `prepare` too, in a clone whose dependencies may be missing, and
// a failure there would spoil its cache for every later call.
import { execSync } from "node:child_process";

if (process.env.npm_command !== "exec" && !process.env.SKIP_BUILD) {
  execSync("npm run --silent build -- --silent", { stdio: "inherit" });
}
