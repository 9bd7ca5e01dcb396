import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadRules } from "../../index.js";
import { useMessages } from "../messages/index.js";
import { loadVariants } from "../on-demand/shipped.js";
import { FileButton } from "../parts/files.js";
import { Problem } from "../parts/problem.js";
import { RULES_NAMES, type RulesChoice, type RulesFile } from "./rules-choice.js";

interface Props {
  /** The server's variant. */
  readonly offered: RulesFile | undefined;
  readonly choice: RulesChoice;
  readonly onChange: (choice: RulesChoice) => void;
  /** The house rules. */
  readonly children: ComponentChildren;
}

export function RulesForm({ offered, choice, onChange, children }: Props) {
  const t = useMessages();
  const [file, setFile] = useState(
    typeof choice.base === "object" && choice.base !== offered ? choice.base : undefined,
  );
  const [fileError, setFileError] = useState<unknown>();
  // On a phone the list scrolls sideways, and what is chosen must be in sight.
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const chosen = list.current?.querySelector<HTMLElement>("label:has(:checked)");
    list.current?.scrollTo({ left: (chosen?.offsetLeft ?? 0) - 60 });
  }, [file]);
  function choose(base: RulesChoice["base"]) {
    setFileError(undefined);
    onChange({ base, changes: {} });
  }
  async function open(text: string, name: string) {
    await loadVariants();
    const opened = { name, rules: loadRules(text) };
    setFile(opened);
    choose(opened);
  }
  const option = (base: RulesChoice["base"], title: string, hint: string) => (
    <label key={title} class="preset">
      <input type="radio" name="rules" checked={choice.base === base} onChange={() => choose(base)} />
      <b>{title}</b>
      <small class="muted">{hint}</small>
    </label>
  );
  return (
    <section class="panel stack rules">
      <header class="strip">
        <h2>{t.rules}</h2>
        <FileButton label={t.openRules} onError={setFileError} onText={open} />
      </header>
      {fileError !== undefined && <Problem title={t.badRules} cause={fileError} />}
      <div ref={list} class="presets editions" role="radiogroup" aria-label={t.rules}>
        {offered && option(offered, offered.name, t.offered)}
        {RULES_NAMES.map((name) => option(name, t.presets[name], t.presetHints[name]))}
        {file && option(file, file.name, t.places(file.rules.board.length))}
      </div>
      {children}
    </section>
  );
}
