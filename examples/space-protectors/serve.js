// Bundles the page in memory, afresh at each reload, and serves it to this computer only.
import { fileURLToPath } from "node:url";
import { context } from "esbuild";

const page = fileURLToPath(new URL("page", import.meta.url));
const bundler = await context({
  entryPoints: [`${page}/main.ts`],
  outdir: page,
  bundle: true,
  format: "esm",
  sourcemap: true,
  write: false,
});
const { port } = await bundler.serve({ host: "127.0.0.1", servedir: page });
console.log(`Space Protectors is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
