import entryPoints from "./scripts/entry-points.json" with { type: "json" };

export default {
  entryPoints: entryPoints.map(({ source }) => source),
  tsconfig: "tsconfig.declarations.json",
  out: "build/reference",
  readme: "none",
  includeVersion: true,
  useFirstParagraphOfCommentAsSummary: true,
  groupOrder: ["Functions", "Classes", "Variables", "*"],
  disableSources: true,
  excludeExternals: true,
  // `npm run typecheck` and `npm run api:check` look for these.
  skipErrorChecking: true,
  validation: { notExported: false },
  plugin: [nameModules, linkToRoot],
};

/** Gives each module the name that users import it by, in place of its path under src/. */
function nameModules(app) {
  app.converter.on("createDeclaration", (context, reflection) => {
    const file = context.getSymbolFromReflection(reflection)?.valueDeclaration?.fileName;
    const entry = entryPoints.find(({ source }) => file?.endsWith(`/${source}`));
    if (entry) reflection.name = entry.specifier;
  });
}

/** Lets any comment link to an export of the main entry point, though its file does not import that name. */
function linkToRoot(app) {
  app.converter.on("resolveReflection", ({ project }, { comment }) => {
    const parts = comment ? [...comment.summary, ...comment.blockTags.flatMap(({ content }) => content)] : [];
    for (const link of parts.filter(({ tag }) => tag === "@link")) {
      link.target ??= project.getChildByName(["monopoly-accept", link.text]);
    }
  });
}
