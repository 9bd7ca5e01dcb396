import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Prompt, PromptForm, PromptOption } from "../../table/index.js";
import { useGame } from "../game/context.js";
import { Button } from "../parts/button.js";
import { Select, submitting } from "../parts/form.js";
import { amountIn } from "./amount.js";
import { Sites } from "./manage.js";

const RAISES = [10, 50, 100];
/** With more choices than these, a plug-in's moves are a list: sooner where they stand beside the game's own buttons. */
const MOST_BUTTONS = { alone: 6, beside: 2 };

/** Going bankrupt asks for a confirmation first. */
function Answer({ option: { action, label, reason, primary } }: { readonly option: PromptOption }) {
  const { blocked, act, show } = useGame();
  const givesUp = action.type === "giveUp";
  return (
    <Button
      look={givesUp ? "danger" : primary ? "primary" : undefined}
      whyNot={reason ?? blocked}
      onClick={() => (givesUp ? show({ type: "giveUp", seat: action.player }) : act(action))}
    >
      {label}
    </Button>
  );
}

function ChoiceList({ options }: { readonly options: readonly PromptOption[] }) {
  const { t, picks, blocked, act } = useGame();
  const [index, setIndex] = useState(
    Math.max(
      options.findIndex(({ refusal }) => !refusal),
      0,
    ),
  );
  const chosen = options[index] ?? options[0];
  if (!chosen) return null;
  return (
    <form class="choices inline" onSubmit={submitting(() => act(chosen.action))}>
      <label>
        {picks.length > 0 ? t.pickPlace : t.pickMove}
        <Select
          value={index}
          values={[...options.keys()]}
          textOf={(at) => options[at]?.label ?? ""}
          onChange={setIndex}
        />
      </label>
      <Button submits whyNot={chosen.reason ?? blocked}>
        {t.confirm}
      </Button>
    </form>
  );
}

function SumForm({ form, children }: { readonly form: PromptForm & { type: "sum" }; children: ComponentChildren }) {
  const { t, ui, language, act, whyNot } = useGame();
  // Only the player writes in the field. While it is empty, the button offers the least bid.
  const [typed, setTyped] = useState("");
  const { least } = form;
  const amount = typed.trim() === "" ? least : amountIn(typed);
  const { action, label } = ui.fill(form, amount ?? 0, language);
  const refusal = amount === undefined ? t.wholeNumber : whyNot(action);
  return (
    <form class="answers" onSubmit={submitting(() => act(action, () => setTyped("")))}>
      <div class="bid strip">
        <input
          aria-label={form.label}
          inputMode="numeric"
          autoComplete="off"
          placeholder={String(least)}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {RAISES.map((raise) => (
          <Button key={raise} onClick={() => setTyped(String(Math.max(typed ? (amount ?? 0) : 0, least - 1) + raise))}>
            +{raise}
          </Button>
        ))}
      </div>
      <div class="actions">
        <Button submits look="primary" whyNot={refusal}>
          {label}
        </Button>
        {children}
      </div>
    </form>
  );
}

/** A prompt's options and its form, and then the answers of this screen's seats that are not asked. */
export function Answers({ prompt: { asked, place, options, form } }: { readonly prompt: Prompt }) {
  const { ui, language, mine, show } = useGame();
  const unasked = mine.filter((seat) => !asked.includes(seat)).flatMap((seat) => ui.prompt(seat, language).options);
  const builds = options.filter(({ business, action }) => !business && action.type === "build");
  const sites =
    builds[0] &&
    ui.sites(builds[0].action.player, "build").filter((site) => builds.some((build) => build.place === site.place));
  const answers = options.filter(({ business }) => !business);
  const added = options.filter(({ action }) => action.type === "plugin");
  const listed = added.length > MOST_BUTTONS[added.length === answers.length ? "alone" : "beside"] ? added : [];
  const buttonsFor = (list: readonly PromptOption[]) =>
    list
      .filter((option) => !option.business && !builds.includes(option) && !listed.includes(option))
      .map((option) => <Answer key={JSON.stringify(option.action)} option={option} />);
  const counter = form?.type === "trade" && (
    <Button key="form" onClick={() => show({ type: "counter", seat: form.action.player })}>
      {form.label}
    </Button>
  );
  const buttons = [...buttonsFor(options), counter, ...buttonsFor(unasked)].filter(Boolean);
  if (form?.type === "sum")
    return (
      <SumForm key={place} form={form}>
        {buttons}
      </SumForm>
    );
  return (
    <>
      {sites && (
        <div class="scrolls">
          <Sites sites={sites} />
        </div>
      )}
      {buttons.length > 0 && <div class="actions">{buttons}</div>}
      {listed.length > 0 && <ChoiceList options={listed} />}
    </>
  );
}
