import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import * as z from "zod";
import { presets } from "../../src/index.js";
import { expectCurrent, formatted } from "../support/generated.js";
import { optionsOf, rulesJsonSchema } from "./rules-schema.js";

const schema = rulesJsonSchema();

test("rules.schema.json is current, and the package exports it", async () => {
  expectCurrent("rules.schema.json", await formatted("rules.schema.json", JSON.stringify(schema)));
  expect(createRequire(import.meta.url)("monopoly-accept/rules.schema.json")).toEqual(schema);
});

test("every option has a description and a default", () => {
  const options = optionsOf(schema);
  expect(options).toHaveLength(Object.keys(presets.course).length - 2);
  expect(options.filter(([, option]) => !option.description || option.default === undefined)).toEqual([]);
});

test("read back as a validator, it takes the presets and the worked board, and refuses mistakes", () => {
  const accepts = (data) => z.fromJSONSchema(schema).safeParse(data).success;
  const good = [{}, ...Object.values(presets), JSON.parse(readFileSync("examples/boards/harbour.json", "utf8"))];
  const bad = [{ sallary: 1 }, { salary: -1 }, { houses: "many" }, { board: [{ kind: "go" }, { kind: "street" }] }];
  expect(good.filter((data) => !accepts(data))).toEqual([]);
  expect(bad.filter(accepts)).toEqual([]);
});
