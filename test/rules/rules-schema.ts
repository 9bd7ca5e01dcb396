import ts from "typescript";
import { presets } from "../../src/index.js";
import { definitionShape } from "../../src/rules/schema.js";

const SOURCE = "src/rules/define.ts";

/** The JSON Schema of a rules file: its shapes, the doc comments of `RulesDefinition`, and `course` for defaults. */
export function rulesJsonSchema() {
  const program = ts.createProgram([SOURCE], { strict: true, lib: ["lib.es5.d.ts"], types: [] });
  const checker = program.getTypeChecker();
  const docOf = (symbol) => ts.displayPartsToString(symbol?.getDocumentationComment(checker)).replace(/\s+/g, " ");
  const typeOf = (symbol) => checker.getNonNullableType(checker.getTypeOfSymbol(symbol));
  const membersOf = (type) => (type.isUnion() ? type.types : [type]);

  /** The member of a union of places or cards that one alternative of the schema stands for. */
  function memberFor(union, { properties }) {
    const tag = "effect" in properties ? "effect" : "kind";
    const word = properties[tag].enum[0];
    return union.types.find((member) => membersOf(typeOf(member.getProperty(tag))).some(({ value }) => value === word));
  }

  function describe(node, type) {
    if (node.items) describe(node.items, type.getNumberIndexType());
    for (const alternative of node.oneOf ?? []) describe(alternative, memberFor(type, alternative));
    for (const [name, field] of Object.entries(node.properties ?? {})) {
      const symbol = type.getProperty(name);
      if (docOf(symbol)) field.description = docOf(symbol);
      if (symbol) describe(field, typeOf(symbol));
    }
  }

  // Whether buildings and utilities need their figures may depend on another file.
  const schema = JSON.parse(JSON.stringify(definitionShape({ building: false, utilities: false }).json));
  const $schema = "http://json-schema.org/draft-07/schema#";
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(SOURCE)));
  describe(schema, checker.getDeclaredTypeOfSymbol(exported.find(({ name }) => name === "RulesDefinition")));

  const { board, places } = schema.properties;
  places.additionalProperties = { anyOf: board.items.oneOf.map((place) => ({ ...place, required: undefined })) };

  for (const [name, value] of Object.entries({ extends: "course", ...presets.course })) {
    if (typeof value !== "object") schema.properties[name].default = value;
  }
  const description = "A rule set, told as what differs from a preset. The defaults are those of the course preset.";
  return { $schema, title: "monopoly-accept rules", description, ...schema };
}

/** The options, each with its part of the schema. */
export function optionsOf({ properties }) {
  return Object.entries(properties).filter(
    ([name]) =>
      !["$schema", "description", "extends", "board", "decks", "colours", "places", "extraCards", "plugins"].includes(
        name,
      ),
  );
}
