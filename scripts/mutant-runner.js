// Runs Vitest tests for Stryker, in Stryker's own process. Its stock runner starts a worker and imports each module
// anew for every mutant, which takes far longer than the tests. Here they are bundled once, and the bundle is evaluated
// for each mutant, so none inherits another's state. The tests may use `expect` and hooks, but no mocks or snapshots.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { compileFunction } from "node:vm";
import { INSTRUMENTER_CONSTANTS } from "@stryker-mutator/api/core";
import { declareFactoryPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import {
  determineHitLimitReached,
  DryRunStatus,
  TestStatus,
  toMutantRunResult,
} from "@stryker-mutator/api/test-runner";
import { startTests } from "@vitest/runner";
import { getTestName, getTests } from "@vitest/runner/utils";
import { build } from "esbuild";
import * as vitest from "vitest";

/** What the instrumented code reads and writes. */
const probe = (globalThis[INSTRUMENTER_CONSTANTS.NAMESPACE] ??= {});

/** Gives a function that makes a fresh copy of all modules, as a loader for each test file. */
async function bundle(files) {
  const loaders = files.map((file) => `() => require(${JSON.stringify(resolve(file))})`);
  const { outputFiles } = await build({
    stdin: { contents: `module.exports = [${loaders.join(", ")}];`, resolveDir: process.cwd() },
    bundle: true,
    write: false,
    platform: "node",
    packages: "external",
    banner: { js: '"use strict";' },
    define: { "import.meta.env.MODE": '"test"' },
  });
  const evaluate = compileFunction(outputFiles[0].text, ["module", "require"]);
  const require = createRequire(import.meta.url);
  return () => {
    const module = {};
    evaluate(module, (name) => (name === "vitest" ? vitest : require(name)));
    return module.exports;
  };
}

const idOf = (file, task) => `${file}#${task.id}`;

function resultOf(file, task) {
  const { state, duration = 0, errors } = task.result;
  const result = { id: idOf(file, task), name: getTestName(task) || file, fileName: file, timeSpentMs: duration };
  return state === "fail"
    ? { ...result, status: TestStatus.Failed, failureMessage: errors?.[0]?.message }
    : { ...result, status: TestStatus.Success };
}

/** Runs the wanted tests of a file, up to the first failure. */
async function runFile(file, load, wanted) {
  let failed = false;
  const [suite] = await startTests([resolve(file)], {
    config: { root: process.cwd(), setupFiles: [], sequence: { hooks: "stack" }, testTimeout: 0, hookTimeout: 0 },
    importFile: load,
    onBeforeRunTask(test) {
      if (failed || (wanted && !wanted.has(idOf(file, test)))) test.mode = "skip";
      else probe.currentTestId = idOf(file, test);
    },
    onAfterRunTask(test) {
      failed ||= test.result.state === "fail";
      probe.currentTestId = undefined;
    },
  });
  // A file that cannot even be loaded has failed too.
  const tasks = suite.result?.errors ? [suite] : getTests(suite);
  return tasks.filter(({ result }) => ["pass", "fail"].includes(result?.state)).map((task) => resultOf(file, task));
}

function createRunner({ bundled: { files } }) {
  let freshLoaders;

  async function run(testIds) {
    const loaders = freshLoaders();
    const wanted = testIds && new Set(testIds);
    const tests = [];
    for (const [index, file] of files.entries()) {
      if (testIds && !testIds.some((id) => id.startsWith(`${file}#`))) continue;
      tests.push(...(await runFile(file, loaders[index], wanted)));
      if (tests.some(({ status }) => status === TestStatus.Failed)) break;
    }
    return { status: DryRunStatus.Complete, tests };
  }

  return {
    capabilities: () => ({ reloadEnvironment: true }),
    async init() {
      freshLoaders = await bundle(files);
    },
    dryRun: async () => ({ ...(await run()), mutantCoverage: probe.mutantCoverage }),
    async mutantRun({ activeMutant, testFilter, hitLimit }) {
      Object.assign(probe, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
      const result = await run(testFilter);
      return toMutantRunResult(determineHitLimitReached(probe.hitCount, hitLimit) ?? result);
    },
  };
}
createRunner.inject = ["options"];

export const strykerPlugins = [declareFactoryPlugin(PluginKind.TestRunner, "bundled", createRunner)];

export const strykerValidationSchema = {
  properties: { bundled: { type: "object", properties: { files: { type: "array", items: { type: "string" } } } } },
};
