import { hasPostgres } from "./postgres.js";
import { hasFirstRelease } from "./release.js";

const NO_POSTGRES = "PostgreSQL's initdb is neither on the PATH nor in /usr/lib/postgresql";

/** Says, after the results, what this machine could not test. `.ci/run` sets NO_SKIPS, and fails without a database. */
export function setup() {
  if (!hasPostgres && process.env.NO_SKIPS) throw new Error(NO_POSTGRES);
  return () => {
    if (!hasPostgres) console.warn(`The tests of rooms in a database were skipped: ${NO_POSTGRES}.`);
    if (!hasFirstRelease) console.warn("The tests that run 1.0.0's client were skipped: this clone lacks its commit.");
  };
}
