import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";

const silent = { logLevel: "none", addToApiReportFile: false };

function configOf({ name, declarations }, folder) {
  return ExtractorConfig.prepare({
    packageJsonFullPath: resolve("package.json"),
    configObject: {
      projectFolder: resolve("."),
      mainEntryPointFilePath: resolve(declarations),
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { strict: true, target: "es2023", module: "preserve", types: ["node"] },
          files: [declarations],
        },
      },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: name,
        reportFolder: resolve(folder),
        reportTempFolder: resolve(folder),
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: "error" } },
        // gaps.js looks for what matters here, across all the entry points at once.
        extractorMessageReporting: { default: silent },
        tsdocMessageReporting: { default: silent },
      },
    },
  });
}

/** Writes API Extractor's report of each entry point, with every type that it reaches and no other report shows. */
export function writeReports(entries, folder) {
  const configs = entries.map((entry) => configOf(entry, folder));
  const additionalEntryPoints = configs.map((config) => config.mainEntryPointFilePath);
  const compilerState = CompilerState.create(configs[0], { additionalEntryPoints });
  const reports = entries.map(({ name, specifier }) => {
    const config = configs.shift();
    const messageCallback = (message) => (message.handled = message.logLevel !== "error");
    const { errorCount } = Extractor.invoke(config, { compilerState, localBuild: true, messageCallback });
    if (errorCount > 0) throw new Error(`API Extractor could not read ${specifier}`);

    // Release tags are not used here, and a reworded or added comment is no change to the API.
    const path = `${folder}/${name}.api.md`;
    const report = readFileSync(path, "utf8")
      .replace('"monopoly-accept"', `"${specifier}"`)
      .replace(/^ *\/\/ (@public|@public \(undocumented\)|\(undocumented\)|\(No @packageDocumentation.*)\n/gm, "");
    return { path, declarations: report.split("\n\n") };
  });

  const all = reports.flatMap(({ declarations }) => declarations);
  const shown = new Set(all.flatMap((text) => (text.startsWith("export ") ? text.slice("export ".length) : [])));
  for (const { path, declarations } of reports) {
    const own = declarations.filter((text) => !shown.has(text));
    for (const text of own) if (text.startsWith("const ")) shown.add(text);
    writeFileSync(path, own.join("\n\n"));
  }
}
