import { Markup, markup } from "./markup.js";
import { STYLE } from "./style.js";

interface Header {
  readonly title: string;
  readonly subtitle: string;
  readonly warning?: string | undefined;
}

/** One page that needs no other file, no script and no network. */
export function page(
  { title, subtitle, warning }: Header,
  sections: readonly (Markup | undefined)[],
  ownStyle = "",
): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(STYLE + ownStyle)}</style>
</head>
<body>
<header><p class="maker">monopoly-accept</p><h1>${title}</h1><p>${subtitle}</p>
${warning === undefined ? undefined : markup`<p class="warning">${warning}</p>`}</header>
<main>${sections}</main>
</body>
</html>
`.text;
}
