import type { Launch, Setting } from "./process.js";

/** A user's facade, as it is asked for. */
export interface FacadeRequest extends Omit<Setting, "env"> {
  /** A JavaScript, TypeScript, Java or Python file; or with `classpath`, a Java class. */
  readonly facade?: string;
  readonly facadeCmd?: string;
  readonly classpath?: string;
  readonly strict?: boolean;
  /** Java's default locale, as `pt-BR`. */
  readonly locale?: string;
  /** The seconds that one command may take. */
  readonly timeout: number;
  /** A folder for what is compiled, in place of the user's cache, and for Java's temporary files. */
  readonly cache?: string;
  readonly megabytes?: number;
  /** How many characters it may print before it is stopped. */
  readonly mostOutput?: number;
}

/** How to start a facade, ready compiled, so that it speaks the JSON-lines protocol. */
export interface Program {
  readonly launch: Launch;
  readonly env?: NodeJS.ProcessEnv;
  /** It speaks on descriptor 3, and keeps standard input and output for itself. */
  readonly hasOwnChannel?: boolean;
  /** One of our hosts for Java and Python. Its prints come in order with its replies, and it tells why it is late. */
  readonly isHosted?: boolean;
}
