import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasPython, hosted } from "./hosted.js";

const ACCOUNT = `import sys

class Refused(Exception):
    pass

class Entry:
    pass

class Account:
    balance = 0

    @property
    def broken(self):
        raise Error()

    def deposit(self, amount: int):
        if amount <= 0:
            raise Refused("The amount must be positive")
        self.balance += amount
        return self.balance

    def kinds(self, text, flag: bool = False):
        return [text, flag, 1.5]

    def chatter(self):
        print("ação", end="")
        print("!", file=sys.stderr)

    def mute(self):
        raise ValueError()

    def spin(self):
        while True:
            pass

    def leave(self):
        sys.exit(3)

if __name__ == "__main__":
    sys.exit(9)
`;

const account = (scripts) => hosted({ "account.py": ACCOUNT, ...scripts });
const ARGS = ["--facade", "account.py"];

describe.skipIf(!hasPython)("a Python facade", () => {
  test("is the class that is named like its file, whose annotations convert its arguments", () => {
    const { cwd, failures } = account({
      "a.txt": `expect 30 deposit 30
        expectError "The amount must be positive" deposit -1
        expectError "Problems during Type Conversion - x to int" deposit x
        expect {null,true,1.5} kinds a= TRUE
        expect {7,false,1.5} kinds 7
        expect null chatter
        expectError "(no message: exception = ValueError)" mute`,
    });
    expect(failures("a.txt", ...ARGS)).toEqual([]);
    expect(readdirSync(cwd).sort()).toEqual(["a.txt", "account.py"]);
  });

  test("may be a module's functions, in a package", () => {
    const { failures } = hosted({
      "shop/__init__.py": "",
      "shop/prices.py": "TEA = 3",
      "shop/api.py": "from os import getcwd\nfrom .prices import TEA\n\nasync def price():\n    return TEA\n",
      "a.txt": "expect 3 price\ngetcwd",
    });
    expect(failures("a.txt", "--facade", "shop/api.py")).toMatchObject([{ source: "getcwd" }]);
  });

  test("tells its exceptions, prints and missing methods as a Java one does", () => {
    const tests = account({ "a.txt": "deposit 0\nchatter\nDeposit 1\ndeposit" }).tests("a.txt", ...ARGS);
    expect(tests).toMatchObject([
      { failure: { exception: "Refused", origin: "deposit (account.py:18)" } },
      { status: "passed", prints: ["ação!"] },
      { failure: { hint: expect.stringContaining("differs only in letter case") } },
      { failure: { message: 'Unknown command "deposit" with 0 arguments: the facade has deposit(amount)' } },
    ]);
  });

  test("is called an endless loop, or ended, with the place", () => {
    expect(
      account({ "1.txt": "spin", "2.txt": "leave" }).failures("1.txt", "2.txt", ...ARGS, "--timeout", "1"),
    ).toMatchObject([
      { message: expect.stringMatching(/endless loop.*, at spin \(account\.py:\d+\)/) },
      { message: expect.stringMatching(/it called sys\.exit, at leave/) },
    ]);
  });

  test.each([
    ["def get(:\n", /It does not compile:\n.*line 1\n[^]*SyntaxError/],
    ["import nowhere\n", /ModuleNotFoundError: No module named 'nowhere', at <module> \(facade\.py:1\)/],
    ["SIZE = 3\n", /It has no commands/],
  ])("that cannot start says why: %j", (code, message) => {
    const { status, stderr } = hosted({ "facade.py": code, "a.txt": "get" }).run(["a.txt", "--facade", "facade.py"]);
    expect(status).toBe(2);
    expect(stderr).toMatch(message);
  });
});

test("--strict makes a JavaScript facade's names case-sensitive too", () => {
  const { failures } = hosted({ "f.mjs": "export default { getOne: () => 1 };", "a.txt": "expect 1 getone" });
  expect(failures("a.txt", "--facade", "f.mjs")).toEqual([]);
  expect(failures("a.txt", "--facade", "f.mjs", "--strict")).toMatchObject([
    { hint: expect.stringContaining('"getOne"') },
  ]);
});
