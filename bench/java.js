// The same script on a Java facade, on an equal JavaScript one, and beside an empty JVM's start.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BIN, measure, RUNS } from "./scripts.js";

const FILES = {
  "Account.java": `public class Account {
    private int balance;
    public void open(String owner) { balance = 0; }
    public int getBalance() { return balance; }
    public int deposit(int amount) throws Exception {
      if (amount <= 0) throw new Exception("The amount must be positive");
      return balance += amount;
    }
  }`,
  "account.mjs": `export default class {
    balance = 0;
    open(owner) { this.balance = 0; }
    getBalance() { return this.balance; }
    deposit(amount) {
      if (Number(amount) <= 0) throw new Error("The amount must be positive");
      return (this.balance += Number(amount));
    }
  }`,
  "Empty.java": "public class Empty { public static void main(String[] arguments) {} }",
  "script.txt": `open owner=Ana
    expect 30 deposit amount=30
    expectError "The amount must be positive" deposit amount=-1
    expect 30 getBalance
  `.repeat(1000),
};

export default function java() {
  const folder = mkdtempSync(join(tmpdir(), "monopoly-accept-bench-"));
  const at = (name) => join(folder, name);
  const run = (...facade) => [process.execPath, BIN, at("script.txt"), "--facade", ...facade];
  try {
    for (const [name, text] of Object.entries(FILES)) writeFileSync(at(name), text);
    execFileSync("javac", [at("Account.java"), at("Empty.java")]);
    const subjects = {
      "An empty JVM's start": ["java", "-cp", folder, "Empty"],
      "4,000 commands, JavaScript": run(at("account.mjs")),
      "4,000 commands, Java classes": run("Account", "--classpath", folder),
      "4,000 commands, Java source in the cache": run(at("Account.java")),
    };
    // This fills the cache.
    measure(Object.values(subjects), 1);
    const times = measure(Object.values(subjects), RUNS * 3).map(({ milliseconds }) => milliseconds);
    const [jvm, script] = times;
    console.log("| Whole process | ms | Less the JVM's start, times JavaScript |\n|---|--:|--:|");
    for (const [index, name] of Object.keys(subjects).entries()) {
      console.log(
        `| ${name} | ${Math.round(times[index])} | ${index > 1 ? ((times[index] - jvm) / script).toFixed(2) : ""} |`,
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
