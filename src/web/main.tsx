import { render } from "preact";
import { App } from "./app.js";
import { languageFor, loadLanguage } from "./messages/index.js";
import { Problem } from "./parts/problem.js";
import { recall } from "./storage.js";
import { loadVariant } from "./variant.js";

const root = document.body.appendChild(document.createElement("div"));
const language = loadLanguage(languageFor([recall("language") ?? "", ...navigator.languages]));
Promise.all([language, loadVariant()]).then(
  ([first, variant]) => render(<App first={first} variant={variant} />, root),
  async (cause: unknown) => {
    const title = await language.then(({ t }) => t.crashed).catch(() => "The page did not load. Reload it to go on.");
    render(<Problem title={title} cause={cause} />, root);
  },
);
