import { resolve } from "node:path";
import entryPoints from "../../scripts/entry-points.json";
import { compileWith, OPTIONS } from "../docs/compile.js";

const paths = Object.fromEntries(entryPoints.map(({ specifier, name }) => [specifier, [resolve(`dist/${name}.d.ts`)]]));

/** As `compile`, but against the built declarations, which are what users get. */
export const compileAgainstBuild = (samples) => compileWith({ ...OPTIONS, paths }, samples);
