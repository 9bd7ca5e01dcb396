import { realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { findTool } from "../find-tool.js";
import { MissingTool } from "../usage-error.js";

export interface Jdk {
  readonly java: string;
  readonly javac: string;
  /** Changes when the JDK does, and with it what must be compiled again. */
  readonly identity: string;
  readonly env: NodeJS.ProcessEnv;
}

/** Most runs are over before a JVM's heavier compiler and collector would pay for themselves. */
export const QUICK_START = [
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:+UseSerialGC",
  "-XX:TieredStopAtLevel=1",
  "-XX:-UsePerfData",
];

/** That of JAVA_HOME, or else of the `javac` on the PATH. */
export function findJdk(): Jdk {
  const { JAVA_HOME } = process.env;
  const found = findTool("javac", ...(JAVA_HOME ? [join(JAVA_HOME, "bin")] : []));
  const javac = found && realpathSync(found);
  const java = javac && findTool("java", dirname(javac));
  if (!javac || !java) {
    throw new MissingTool(
      "A Java facade needs a JDK, 8 or later, and no javac is in JAVA_HOME or on the PATH. " +
        "Install one: apt install default-jdk-headless on Debian and Ubuntu, or from https://adoptium.net",
    );
  }
  return { java, javac, identity: `${javac} ${statSync(javac).mtimeMs}`, env: withUnicodeNames(process.env) };
}

/** In the C locale, a JVM on Linux cannot open a path with an accent. */
function withUnicodeNames(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const locale = [env.LC_ALL, env.LC_CTYPE, env.LANG].find(Boolean) ?? "C";
  return process.platform === "linux" && ["C", "POSIX"].includes(locale) ? { ...env, LC_ALL: "C.UTF-8" } : env;
}
