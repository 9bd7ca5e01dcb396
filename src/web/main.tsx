import { render } from "preact";
import { App } from "./app.js";
import { loadVariant } from "./variant.js";

const root = document.body.appendChild(document.createElement("div"));
loadVariant().then(
  (variant) => render(<App variant={variant} />, root),
  (fault: unknown) => render(<App fault={fault} />, root),
);
