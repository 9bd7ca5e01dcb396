// Installs a tarball and runs its main jobs, on whichever Node runs this file.
import { MAIN_JOBS } from "./main-jobs.js";
import { tryOut } from "./steps.js";

const [tarball, scratch] = process.argv.slice(2);
await tryOut(scratch, `node-${process.version}`, [tarball], MAIN_JOBS);
