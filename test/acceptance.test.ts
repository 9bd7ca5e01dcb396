import { testScripts } from "../src/testing/vitest.js";

testScripts("acceptance-scripts", { isolate: true });
