import type { ReporterName } from "../report/run/index.js";
import type { Stories } from "../testing/fair/stories.js";

/** The options of `run`, parsed. */
export interface RunOptions {
  readonly facade?: string;
  readonly facadeCmd?: string;
  readonly classpath?: string;
  readonly strict?: boolean;
  readonly locale?: string;
  readonly rules?: string;
  readonly seed?: number;
  readonly reporter: ReporterName;
  readonly out?: string;
  readonly bail?: boolean;
  readonly isolate?: boolean;
  readonly coverage?: boolean;
  readonly stories?: Stories;
  readonly watch?: boolean;
  /** In seconds. */
  readonly timeout: number;
}

export const RUN_DEFAULTS: RunOptions = { reporter: "pretty", timeout: 10 };
