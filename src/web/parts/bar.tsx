import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "../../index.js";
import { LanguageContext, LANGUAGES, useMessages } from "../messages/index.js";
import { Icon } from "./icon.js";

export function LanguageChoice() {
  const { language, choose } = useContext(LanguageContext);
  const t = useMessages();
  return (
    <select aria-label={t.language} value={language} onChange={(e) => choose(e.currentTarget.value as Language)}>
      {Object.entries(LANGUAGES).map(([tag, { name }]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** The top of every screen. */
export function Bar({ children }: { readonly children: ComponentChildren }) {
  const t = useMessages();
  return (
    <header class="bar strip">
      <h1>
        <a class="strip" href="./#" title={t.home}>
          <Icon name="mark" />
          <span>monopoly-accept</span>
        </a>
      </h1>
      {children}
    </header>
  );
}
