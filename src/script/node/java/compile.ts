import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { runToEnd, type Setting } from "../process/process.js";
import { UsageError } from "../usage-error.js";
import { type Jdk, QUICK_START } from "./jdk.js";
import type { Source } from "./project.js";

const SECONDS = 120;
/** javac stops after the first stage that has errors, and it has three. */
const MOST_TRIES = 4;

const FLAGS = [
  ...[...QUICK_START, "-Duser.language=en", "-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"].map(
    (flag) => `-J${flag}`,
  ),
  ...["-encoding", "UTF-8", "-g", "-nowarn", "-Xprefer:source", "-Xmaxerrs", "500"],
  // From Java 9, the first string that is joined in the usual way adds a fifth to a JVM's start.
  "-XDstringConcat=inline",
];

/**
 * Compiles the first source, and as many of the others as will compile, since a program may load them by name. Gives the
 * folder of classes. The sources are copied, as UTF-8, to where their packages say.
 *
 * @param shownAs What the compiler's messages are to call a source.
 * @throws {@link UsageError} with the compiler's messages, if the first source or one that it uses is at fault.
 */
export async function compile(
  work: string,
  jdk: Jdk,
  sources: readonly Source[],
  classpath: readonly string[],
  setting: Setting,
  shownAs: (source: Source) => string,
): Promise<string> {
  const [copies, classes, list] = [join(work, "sources"), join(work, "classes"), join(work, "list")];
  mkdirSync(classes);
  for (const { name, text } of sources) {
    mkdirSync(dirname(join(copies, name)), { recursive: true });
    writeFileSync(join(copies, name), text);
  }
  const byName = new Map(sources.map((source) => [source.name, source]));
  const sourceOf = (printed: string) => byName.get(printed.replaceAll("\\", "/").replace(/^\.\//, ""));
  const paths = ["-d", classes, "-sourcepath", ".", "-classpath", [classes, ...classpath].join(delimiter)];

  for (let tried = sources, tries = 1; ; tries++) {
    writeFileSync(list, tried.map(({ name }) => JSON.stringify(`./${name}`)).join("\n"));
    const argv = [jdk.javac, ...FLAGS, ...paths, `@${list}`];
    const { code, output } = await runToEnd({ argv }, { ...setting, cwd: copies, env: jdk.env, seconds: SECONDS });
    if (code === 0) return classes;
    if (code === null)
      throw new UsageError(`The compiler was stopped before it had finished. Its time limit is ${SECONDS} s`);
    if (tried.length === 1) {
      const shown = output.replace(/^.+\.java(?=:\d+: )/gm, (printed) => {
        const source = sourceOf(printed);
        return source ? shownAs(source) : printed;
      });
      throw new UsageError(`It does not compile:\n${shown.trimEnd()}`);
    }
    const broken = new Set(
      Array.from(output.matchAll(/^(.+\.java):\d+: error/gm), ([, printed = ""]) => sourceOf(printed)),
    );
    const sound = tried.filter((source) => !broken.has(source));
    // Alone, the first source brings in just what it uses.
    tried = sound[0] === sources[0] && sound.length < tried.length && tries < MOST_TRIES ? sound : sources.slice(0, 1);
  }
}
