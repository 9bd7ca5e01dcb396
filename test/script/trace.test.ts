import { expect, test } from "vitest";
import { originOf } from "../../src/script/trace.js";

test.each([
  [
    "JavaScript",
    "Error: no\n    at JSON.parse (<anonymous>)\n    at f (/p/node_modules/x/i.js:1:1)\n    at g (/p/a.js:2:3)",
    "g (/p/a.js:2)",
  ],
  ["a syntax error", "/p/a.js:10\n  a( {\n     ^\n\nSyntaxError: no\n    at f (node:vm:1:1)", "/p/a.js:10"],
  [
    "Java",
    "java.lang.Exception: no\r\n\tat java.base/java.lang.Integer.valueOf(Integer.java:9)\r\n\tat A.b(A.java:23)\r\n",
    "A.b(A.java:23)",
  ],
  ["Python", 'Traceback:\n  File "a.py", line 9, in main\n    f()\n  File "b.py", line 2, in f\nKeyError: 1', "b.py:2"],
  ["only the runner's frames", "Error: no\n    at call (/p/dist/cli/host.js:1:1)", undefined],
])("finds the origin in %s", (_, stack, origin) => expect(originOf({ stack })).toBe(origin));
