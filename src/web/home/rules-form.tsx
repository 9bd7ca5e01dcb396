import { useMemo, useState } from "preact/hooks";
import { loadRules, type Options } from "../../index.js";
import { useMessages } from "../messages/index.js";
import { FileButton } from "../parts/files.js";
import { Checkbox, toggled } from "../parts/form.js";
import { Problem } from "../parts/problem.js";
import {
  baseRules,
  type PluginId,
  pluginsFor,
  RULES_NAMES,
  type RulesChoice,
  type RulesFile,
  SUMS,
  SWITCHES,
} from "./rules-choice.js";

interface Props {
  /** The server's variant. */
  readonly offered: RulesFile | undefined;
  readonly choice: RulesChoice;
  readonly onChange: (choice: RulesChoice) => void;
  readonly fault: unknown;
}

export function RulesForm({ offered, choice, onChange, fault }: Props) {
  const t = useMessages();
  const [file, setFile] = useState<RulesFile>();
  const [fileError, setFileError] = useState<unknown>();
  const rules = { ...baseRules(choice), ...choice.changes };
  const change = (changes: Partial<Options>) => onChange({ ...choice, changes: { ...choice.changes, ...changes } });
  function choose(base: RulesChoice["base"]) {
    setFileError(undefined);
    onChange({ base, changes: {} });
  }
  const option = (base: RulesChoice["base"], title: string, hint: string) => (
    <label key={title} class="preset">
      <input type="radio" name="rules" checked={choice.base === base} onChange={() => choose(base)} />
      <b>{title}</b>
      <small class="muted">{hint}</small>
    </label>
  );
  const { plugins = [] } = choice;
  const toggle = (id: PluginId) => onChange({ ...choice, plugins: toggled(plugins, id) });
  const switches = useMemo(() => pluginsFor(choice.base), [choice.base]);
  const problem = fileError ?? fault;
  return (
    <section class="panel stack rules">
      <h2>{t.rules}</h2>
      <div class="presets" role="radiogroup" aria-label={t.rules}>
        {offered && option(offered, offered.name, t.offered)}
        {RULES_NAMES.map((name) => option(name, t.presets[name], t.presetHints[name]))}
        {file && option(file, file.name, t.places(file.rules.board.length))}
      </div>
      <div class="more-rules">
        <details>
          <summary>{t.houseRules}</summary>
          <div class="house-rules">
            {SUMS.map((name) => (
              <label key={name}>
                {t.options[name]}
                <input
                  type="number"
                  min={0}
                  value={Number.isNaN(rules[name]) ? "" : rules[name]}
                  onInput={(event) => change({ [name]: event.currentTarget.valueAsNumber })}
                />
              </label>
            ))}
            {SWITCHES.map((name) => (
              <Checkbox key={name} checked={rules[name]} onChange={() => change({ [name]: !rules[name] })}>
                {t.options[name]}
              </Checkbox>
            ))}
            {switches.map((id) => (
              <Checkbox key={id} checked={plugins.includes(id)} onChange={() => toggle(id)}>
                {t.plugins[id]}
              </Checkbox>
            ))}
          </div>
        </details>
        <FileButton
          label={t.openRules}
          onError={setFileError}
          onText={(text, name) => {
            const opened = { name, rules: loadRules(text) };
            setFile(opened);
            choose(opened);
          }}
        />
      </div>
      {problem !== undefined && <Problem title={t.badRules} cause={problem} />}
    </section>
  );
}
