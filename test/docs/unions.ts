import ts from "typescript";

const program = ts.createProgram(["src/index.ts"], { strict: true, lib: ["lib.es5.d.ts"], types: [] });
const checker = program.getTypeChecker();
const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile("src/index.ts")));

/** The members of an exported union of `{ type, … }`, in order, each with its other fields and the comment before it. */
export function membersOf(union) {
  const [declaration] = checker.getAliasedSymbol(exported.find(({ name }) => name === union)).declarations;
  return declaration.type.types.map((node, index, nodes) => {
    const member = checker.getTypeAtLocation(node);
    const before = declaration
      .getSourceFile()
      .text.slice(nodes[index - 1]?.end ?? declaration.name.end, node.getStart());
    return {
      type: checker.getTypeOfSymbol(member.getProperty("type")).value,
      fields: member
        .getProperties()
        .filter(({ name }) => name !== "type")
        .map(({ name, flags }) => (flags & ts.SymbolFlags.Optional ? `${name}?` : name)),
      comment: /\/\*\* (.*) \*\//.exec(before)?.[1],
    };
  });
}
