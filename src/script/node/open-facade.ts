import { extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isJava } from "./facade-kind.js";
import type { FacadeSource } from "./facade-source.js";
import { kindOf } from "./files.js";
import { findTool } from "./find-tool.js";
import { isModuleName } from "./load-module.js";
import { externalSource } from "./process/external.js";
import type { FacadeRequest, Program } from "./process/program.js";
import { MissingTool, UsageError } from "./usage-error.js";

export { MissingTool };
export type { FacadeRequest };

/** The build puts the hosts beside the executable's code. */
const HOSTS = fileURLToPath(new URL(".", import.meta.url));
const CLASS_NAME = /^([\p{L}_$][\p{L}\p{N}_$]*\.)*\p{Lu}[\p{L}\p{N}_$]*$/u;

/**
 * Starts a user's facade in a process of its own, compiling it first if need be.
 *
 * @param show Gets each line that it prints, marked as the facade's, up to a limit.
 * @throws {@link UsageError} if it cannot start; a {@link MissingTool} if that is for want of a JDK or Python.
 */
export async function openOwnFacade(request: FacadeRequest, show: (line: string) => void): Promise<FacadeSource> {
  const { facade, facadeCmd = "" } = request;
  const name = facade ?? facadeCmd;
  if (name.trim() === "") throw new UsageError("The facade's name is empty");
  const program = facade === undefined ? { launch: { command: facadeCmd } } : await programFor(facade, request);
  return externalSource(name, program, request, show);
}

async function programFor(facade: string, request: FacadeRequest): Promise<Program> {
  const extension = extname(facade);
  const exists = kindOf(resolve(request.cwd ?? "", facade)) === "file";
  if ([".java", ".py"].includes(extension) && !exists) throw new UsageError(`${facade}: no such file`);
  if ([".class", ".jar"].includes(extension)) {
    throw new UsageError(`${facade}: name the class and where it is, as in --facade game.Facade --classpath bin`);
  }
  if (isJava(request)) return (await import("./java/program.js")).javaProgram(facade, request, HOSTS);
  if (extension === ".py") return pythonProgram(facade, request);
  if (extension === "" || isModuleName(facade)) return moduleProgram(facade, request);
  throw new UsageError(
    !exists && CLASS_NAME.test(facade)
      ? `${facade}: a Java class needs --classpath, as in --classpath bin. Or give its .java file`
      : `${facade}: --facade takes JavaScript, TypeScript, Java or Python. For another language, use --facade-cmd`,
  );
}

function moduleProgram(path: string, { wrap, megabytes }: FacadeRequest): Program {
  const hasOwnChannel = wrap === undefined;
  const flags = [...process.execArgv, ...(megabytes ? [`--max-old-space-size=${megabytes}`] : [])];
  const argv = [process.execPath, ...flags, resolve(HOSTS, "host.js"), path, ...(hasOwnChannel ? [] : ["standard"])];
  return { launch: { argv }, hasOwnChannel };
}

function pythonProgram(path: string, { timeout, megabytes = 0 }: FacadeRequest): Program {
  const python = findTool("python3") ?? findTool("python");
  if (!python)
    throw new MissingTool("A Python facade needs Python 3.7 or later. Install it, from https://www.python.org");
  // -B leaves no __pycache__ in the project.
  const argv = [
    python,
    "-B",
    resolve(HOSTS, "facade_host.py"),
    path,
    String(Math.ceil(timeout * 1000)),
    String(megabytes),
  ];
  return { launch: { argv }, isHosted: true };
}
