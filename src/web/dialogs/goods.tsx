// The part of the trade form for what plug-ins add to trades.
import type { PluginItem, Seat } from "../../index.js";
import type { GoodForm } from "../../table/index.js";
import { DeedName } from "../game/chip.js";
import { useGame } from "../game/context.js";
import { Checkbox, toggled } from "../parts/form.js";
import { amountIn } from "./amount.js";

/** A good while it is being written: what is typed in each field, or the deeds that are ticked. */
export interface GoodDraft extends Omit<PluginItem, "data"> {
  readonly fields: Readonly<Record<string, string | readonly number[]>>;
}

export function goodDraftOf({ plugin, name, data }: PluginItem): GoodDraft {
  const terms = Object.entries(data as Record<string, number | number[]>);
  const fields = terms.map(([field, value]) => [field, Array.isArray(value) ? value : String(value)] as const);
  return { plugin, name, fields: Object.fromEntries(fields) };
}

/** `undefined` while a number is not one. */
export function goodOf({ plugin, name, fields }: GoodDraft): PluginItem | undefined {
  const data: Record<string, number | readonly number[]> = {};
  for (const [field, typed] of Object.entries(fields)) {
    const value = typeof typed === "string" ? amountIn(typed.trim() || "0") : typed;
    if (value === undefined) return undefined;
    data[field] = value;
  }
  return { plugin, name, data };
}

interface TermsProps {
  readonly form: GoodForm;
  readonly parties: readonly Seat[];
  readonly draft: GoodDraft;
  readonly onChange: (draft: GoodDraft) => void;
}

function Terms({ form, parties, draft, onChange }: TermsProps) {
  const { ui } = useGame();
  const deeds = parties.flatMap((seat) => ui.player(seat).deeds);
  return (
    <div class="good-terms stack">
      {form.fields.map(({ name, kind, label }) => {
        const value = draft.fields[name];
        const set = (next: string | number[]) => onChange({ ...draft, fields: { ...draft.fields, [name]: next } });
        const ticked = typeof value === "object" ? value : [];
        return kind === "deeds" ? (
          <fieldset key={name}>
            <legend>{label}</legend>
            {deeds.map((place) => (
              <Checkbox key={place} checked={ticked.includes(place)} onChange={() => set(toggled(ticked, place))}>
                <DeedName place={place} />
              </Checkbox>
            ))}
          </fieldset>
        ) : (
          <label key={name}>
            {label}
            <input
              inputMode="numeric"
              placeholder="0"
              value={typeof value === "string" ? value : ""}
              onInput={(event) => set(event.currentTarget.value)}
            />
          </label>
        );
      })}
    </div>
  );
}

interface Props {
  /** The giver, and then the receiver. */
  readonly parties: readonly Seat[];
  readonly drafts: readonly GoodDraft[];
  readonly onChange: (drafts: readonly GoodDraft[]) => void;
}

export function Goods({ parties, drafts, onChange }: Props) {
  const { ui, language } = useGame();
  return (
    <>
      {ui.goods(language).map((form) => {
        const { plugin, name, label } = form;
        const own = drafts.filter((draft) => draft.plugin === plugin && draft.name === name);
        const others = drafts.filter((draft) => !own.includes(draft));
        const toggle = () => onChange(own.length > 0 ? others : [...others, { plugin, name, fields: {} }]);
        return (
          <div key={`${plugin} ${name}`}>
            <Checkbox checked={own.length > 0} onChange={toggle}>
              {label}
            </Checkbox>
            {own.map((draft, index) => (
              <Terms
                key={index}
                {...{ form, parties, draft }}
                onChange={(next) => onChange(drafts.with(drafts.indexOf(draft), next))}
              />
            ))}
          </div>
        );
      })}
    </>
  );
}
