import { cpSync, readFileSync, statSync } from "node:fs";
import { delimiter, isAbsolute, join, relative, resolve } from "node:path";
import { attempt } from "../../../kit/attempt.js";
import { messageOf } from "../../errors.js";
import type { FacadeRequest, Program } from "../process/program.js";
import { MissingTool, UsageError } from "../usage-error.js";
import { cached, userCache } from "./cache.js";
import { compile } from "./compile.js";
import { findJdk, type Jdk, QUICK_START } from "./jdk.js";
import { projectOf, type Source } from "./project.js";

/** Our own sources, by where their packages put them. */
const HOST = { "monopolyaccept/FacadeHost.java": "FacadeHost.java", "easyaccept/EasyAccept.java": "EasyAccept.java" };

/**
 * @param facade A source file, which is compiled, or else the name of a class.
 * @param hosts The folder that holds our own Java sources.
 */
export async function javaProgram(facade: string, request: FacadeRequest, hosts: string): Promise<Program> {
  const { cwd = "", timeout, megabytes, locale, cache } = request;
  const jdk = findJdk();
  const host = await hostClasses(jdk, hosts, request);
  const given = (request.classpath?.split(delimiter) ?? []).map((entry) => resolve(cwd, entry));
  const { className, classpath } = facade.endsWith(".java")
    ? await built(jdk, facade, [...given, host], request)
    : { className: facade, classpath: [...given, host] };
  const [language, country = ""] = locale?.split(/[-_]/) ?? [];
  const argv = [
    ...[jdk.java, ...QUICK_START, "-Djava.awt.headless=true"],
    ...(cache === undefined ? [] : [`-Djava.io.tmpdir=${resolve(cache)}`]),
    ...(megabytes ? [`-Xmx${megabytes}m`] : []),
    ...(language
      ? ["", ".format"].flatMap((use) => [`-Duser.language${use}=${language}`, `-Duser.country${use}=${country}`])
      : []),
    ...[
      "-classpath",
      classpath.join(delimiter),
      "monopolyaccept.FacadeHost",
      className,
      String(Math.ceil(timeout * 1000)),
    ],
  ];
  return { launch: { argv }, env: jdk.env, isHosted: true };
}

/** They are compiled once for each JDK. A run with a cache of its own gets a copy, so that a sandbox need see nothing else. */
async function hostClasses(jdk: Jdk, hosts: string, { cache, signal }: FacadeRequest): Promise<string> {
  const sources = Object.entries(HOST).map(([name, file]) => ({
    name,
    path: name,
    text: readFileSync(join(hosts, file), "utf8"),
  }));
  const classes = await cached(userCache(), [jdk.identity, sources], (work) =>
    compile(work, jdk, sources, [], { signal }, ({ name }) => name).catch((error: unknown) => {
      if (signal?.aborted) throw error;
      throw new MissingTool(
        `A Java facade needs a JDK, 8 or later, and ${jdk.javac} does not work as one. ${messageOf(error)}`,
      );
    }),
  );
  if (cache === undefined) return classes;
  cpSync(classes, resolve(cache, "host"), { recursive: true });
  return resolve(cache, "host");
}

async function built(jdk: Jdk, facade: string, last: readonly string[], request: FacadeRequest) {
  const { cwd = "", cache = userCache() } = request;
  try {
    const { className, sources, jars, resources } = projectOf(resolve(cwd, facade));
    const libraries = [...jars, ...last];
    const changes = libraries
      .slice(0, -1)
      .map((path) => [path, attempt(() => statSync(path.replace(/\*$/, "")).mtimeMs)]);
    const inputs = [jdk.identity, sources.map(({ name, text }) => [name, text]), changes];
    const shownAs = ({ path }: Source) => (isAbsolute(facade) ? path : relative(resolve(cwd), path));
    const classes = await cached(resolve(cache), inputs, (work) =>
      compile(work, jdk, sources, libraries, request, shownAs),
    );
    return { className, classpath: [classes, ...resources, ...libraries] };
  } catch (error) {
    throw error instanceof MissingTool ? error : new UsageError(`${facade}: ${messageOf(error)}`);
  }
}
