import { useContext, useId, useMemo, useState } from "preact/hooks";
import type { Options, Rules } from "../../index.js";
import { LanguageContext } from "../messages/index.js";
import { hasVariants, loadVariants } from "../on-demand/shipped.js";
import { Checkbox, toggled } from "../parts/form.js";
import { Problem } from "../parts/problem.js";
import { useLoaded } from "../parts/use-loaded.js";
import { mostFor, pluginsFor, type RulesChoice, SUMS, SWITCHES } from "./rules-choice.js";

interface Props {
  readonly choice: RulesChoice;
  /** The chosen rules, without the house rules. */
  readonly base: Rules;
  readonly fault: unknown;
  readonly onChange: (choice: RulesChoice) => void;
}

/** The common options, and the plug-ins that ship. It starts open if any is remembered, so that none goes unseen. */
export function HouseRules({ choice, base, fault, onChange }: Props) {
  const { t, language } = useContext(LanguageContext);
  const id = useId();
  const { changes, plugins = [] } = choice;
  const [open, setOpen] = useState(Object.keys(changes).length + plugins.length > 0);
  useLoaded(loadVariants, open);
  const offered = useMemo(() => (hasVariants() ? pluginsFor(choice.base) : []), [choice.base, hasVariants()]);
  const rules = { ...base, ...changes };
  const change = (more: Partial<Options>) => onChange({ ...choice, changes: { ...changes, ...more } });
  const isAtField = open && SUMS.some((name) => mostFor(name, fault) !== undefined);
  return (
    <>
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t.houseRules}</summary>
        <div class="house-rules">
          {SUMS.map((name) => {
            const most = mostFor(name, fault);
            return (
              <div key={name}>
                <label>
                  {t.options[name]}
                  <input
                    type="number"
                    min={0}
                    value={Number.isNaN(rules[name]) ? "" : rules[name]}
                    aria-invalid={most !== undefined}
                    aria-describedby={most === undefined ? undefined : id + name}
                    onInput={(event) => change({ [name]: event.currentTarget.valueAsNumber })}
                  />
                </label>
                {most !== undefined && (
                  <small id={id + name} class="wrong" role="alert">
                    {t.wholeUpTo(most.toLocaleString(language))}
                  </small>
                )}
              </div>
            );
          })}
        </div>
        <div class="house-rules">
          {SWITCHES.map((name) => (
            <Checkbox key={name} checked={rules[name]} onChange={() => change({ [name]: !rules[name] })}>
              {t.options[name]}
            </Checkbox>
          ))}
        </div>
        <div class="presets extras">
          {offered.map((plugin) => (
            <label key={plugin} class="preset">
              <input
                type="checkbox"
                checked={plugins.includes(plugin)}
                onChange={() => onChange({ ...choice, plugins: toggled(plugins, plugin) })}
              />
              <b>{t.plugins[plugin]}</b>
              <small class="muted">{t.pluginHints[plugin]}</small>
            </label>
          ))}
        </div>
      </details>
      {fault !== undefined && !isAtField && (
        <Problem title={t.badRules} cause={typeof choice.base === "object" && fault} />
      )}
    </>
  );
}
