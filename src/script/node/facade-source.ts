import type { Facade } from "../facade.js";

/** The facade of a run, and its life from file to file. */
export interface FacadeSource {
  /** What reports call it. */
  readonly name: string;
  /** Changes only when `prepare` is asked for a fresh one. */
  readonly facade: Facade;
  /** Why it takes no more calls, if it has hung, crashed or been stopped. */
  readonly stopReason?: string | undefined;
  /** Called between files. Replaces a facade that has crashed, or any if `fresh`. */
  prepare(fresh: boolean): void | Promise<void>;
  close(): void | Promise<void>;
}
