// Turns a release's API report into a program that compiles only while that release's promises hold.
//
// Each export `X` is declared again as `WasX`, in its old words, but with every name in it taken from today's package.
// That is how an old program sees it: its bots are given today's `GameView`, whatever has been added to that.
import ts from "typescript";

const codeOf = (report) => /^```ts\n([^]*)^```/m.exec(report)[1];
const isExported = ({ modifiers }) => modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
const isType = (node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
const nameOf = (node) => node.name ?? node.declarationList?.declarations[0].name;

/** The statements of a report. Those that it exports have `exportedAs`. */
export function statementsOf(report) {
  const code = codeOf(report);
  // A name that a global also has is declared under another, and exported as itself.
  const renamed = new Map([...code.matchAll(/^export \{ (\w+) as (\w+) \}/gm)].map(([, from, to]) => [from, to]));
  return ts
    .createSourceFile("report.d.ts", code, ts.ScriptTarget.Latest, true)
    .statements.filter((node) => !ts.isExportDeclaration(node))
    .map((node) => {
      const name = nameOf(node)?.text;
      return { node, name, exportedAs: isExported(node) ? name : renamed.get(name) };
    });
}

function declaredAgain({ node, name, exportedAs }) {
  if (ts.isImportDeclaration(node)) return node.getText();
  const text = node.getText().replace(/^export /, "");
  return `declare ${exportedAs ? text.replace(new RegExp(`\\b${name}\\b`), `Was${name}`) : text}`;
}

/** Each claim is one line of code, with the words for its failure. */
function claimsAbout({ node, name, exportedAs }, { added, widened }) {
  const claim = (failure, code) => ({ failure: `${exportedAs} ${failure}`, code: code.replace(/\s+/g, " ") });
  if (!isType(node)) return [claim("cannot be used as before", `(): typeof Was${name} => ${name};`)];

  const listOf = (part) => (node.typeParameters ? `<${node.typeParameters.map(part).join(", ")},>` : "");
  const generic = listOf((parameter) => parameter.getText());
  const now = name + listOf((parameter) => parameter.name.text).replace(",>", ">");
  const fields = (node.members ?? []).flatMap((member) => member.name?.getText() ?? []);
  const news = added[name] ? ` & Pick<${now}, "${added[name].join('" | "')}">` : "";
  return [
    claim("refuses what it accepted", `${generic}(was: Was${now}${news}): ${now} => was;`),
    ...fields
      .filter((field) => !widened[name]?.includes(field))
      .map((field) => claim(`has another ${field}`, `${generic}(now: ${now}): Was${now}["${field}"] => now.${field};`)),
  ];
}

/**
 * The lines of the program for one of a release's entry points. Each has its `code`, and the `failure` that a type error
 * on it means.
 *
 * @param exceptions For each type, the required fields that were `added`, and those that were `widened`.
 */
export function programFor(entry, entries, exceptions) {
  const declared = new Set(entry.statements.map(({ name, exportedAs }) => (exportedAs ? undefined : name)));
  const imports = [entry, ...entries].flatMap(({ specifier, statements }) =>
    statements.flatMap(({ name, exportedAs }) => {
      if (!exportedAs || declared.has(name)) return [];
      declared.add(name);
      const code = `import { ${exportedAs} as ${name} } from "${specifier}";`;
      return { code, failure: `${exportedAs} is gone from ${specifier}` };
    }),
  );
  const declarations = entry.statements.flatMap((statement) =>
    declaredAgain(statement)
      .split("\n")
      .map((code) => ({ code, failure: `${statement.name} cannot be declared` })),
  );
  return [
    ...imports,
    ...declarations,
    ...entry.statements
      .filter(({ exportedAs }) => exportedAs)
      .flatMap((statement) => claimsAbout(statement, exceptions)),
  ];
}
