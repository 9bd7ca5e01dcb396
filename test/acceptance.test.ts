import { testScripts } from "../src/testing/vitest.js";
import { MONOPOLY_SCRIPTS } from "./support/monopoly-scripts.js";

testScripts(MONOPOLY_SCRIPTS, { isolate: true });
