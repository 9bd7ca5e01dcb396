import { relative } from "node:path";
import ts from "typescript";

const sourceOf = (symbol) =>
  relative("build/declarations", symbol.declarations[0].getSourceFile().fileName).replace(/(.*)\.d\.ts$/, "src/$1.ts");
/** `globalThis` has no declaration. */
const isOurs = (symbol) => symbol.declarations?.length > 0 && !sourceOf(symbol).startsWith("src/..");

/** The names that a declaration uses. A name after `typeof` is a value's. */
function namesIn(node, names = []) {
  const name = node.typeName ?? node.exprName ?? node.qualifier;
  if (name) names.push({ name, isType: !ts.isTypeQueryNode(node) && !node.isTypeOf });
  if (ts.isExpressionWithTypeArguments(node)) names.push({ name: node.expression, isType: true });
  ts.forEachChild(node, (child) => void namesIn(child, names));
  return names;
}

/** Lists, under a title each, the exports with no doc comment and the types that users meet but cannot import. */
export function gapsIn(entries) {
  const files = entries.map(({ declarations }) => declarations);
  const program = ts.createProgram(files, { module: ts.ModuleKind.Preserve, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const target = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const exportsOf = (file) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const exported = new Set(files.flatMap(exportsOf).map(target));

  const reached = new Set(exported);
  const usersOf = new Map();
  for (const user of reached) {
    for (const { name, isType } of user.declarations.flatMap((declaration) => namesIn(declaration))) {
      const used = target(checker.getSymbolAtLocation(name) ?? user);
      if (!isOurs(used) || used.flags & ts.SymbolFlags.TypeParameter) continue;
      reached.add(used);
      if (isType && used !== user && !exported.has(used)) usersOf.set(used, new Set(usersOf.get(used)).add(user.name));
    }
  }

  // The checker would lend a class the comment of the class that it extends.
  const hasComment = ({ declarations }) =>
    declarations.some((declaration) => ts.getJSDocCommentsAndTags(declaration).some(({ comment }) => comment));
  return {
    "Exports with no doc comment": [...exported]
      .filter((symbol) => !hasComment(symbol))
      .map((symbol) => `${sourceOf(symbol)}: ${symbol.name}`),
    "Types in public signatures that no entry point exports": [...usersOf].map(
      ([symbol, users]) => `${sourceOf(symbol)}: ${symbol.name}, used by ${[...users].join(", ")}`,
    ),
  };
}
