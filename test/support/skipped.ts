import { hasPostgres } from "./postgres.js";

/** Says, after the results, what this machine could not test. `.ci/run` sets NO_SKIPS, and fails instead. */
export function setup() {
  if (hasPostgres) return undefined;
  const missing = "PostgreSQL's initdb is neither on the PATH nor in /usr/lib/postgresql";
  if (process.env.NO_SKIPS) throw new Error(missing);
  return () => console.warn(`The tests of rooms in a database were skipped: ${missing}.`);
}
