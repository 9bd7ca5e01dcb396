import { join } from "node:path";
import { install } from "./consumer.js";

/** Reports how the work went, and gives whether it succeeded. A failure sets the exit code, and the checks go on. */
export async function step(title, work) {
  const start = performance.now();
  try {
    await work();
  } catch (error) {
    console.error(`FAILED ${title}\n${error.message}`);
    process.exitCode = 1;
    return false;
  }
  console.log(`ok ${title} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
  return true;
}

/** Installs the sources in a new folder under `scratch`, and makes each use of it. */
export async function tryOut(scratch, name, sources, uses) {
  const folder = join(scratch, name);
  if (!(await step(`${name}: install`, () => install(folder, ...sources)))) return;
  for (const [title, use] of Object.entries(uses)) await step(`${name}: ${title}`, () => use(folder));
}
