import type { ComponentChildren } from "preact";

/** A form's `onSubmit` that stays on the page. */
export const submitting = (work: () => void) => (event: Event) => {
  event.preventDefault();
  work();
};

interface SelectProps<Value> {
  readonly value: Value;
  readonly values: readonly Value[];
  readonly textOf: (value: Value) => string;
  readonly onChange: (value: Value) => void;
  readonly label?: string;
}

export function Select<Value extends string | number>({ value, values, textOf, onChange, label }: SelectProps<Value>) {
  return (
    <select aria-label={label} value={value} onChange={(e) => onChange(values[e.currentTarget.selectedIndex] ?? value)}>
      {values.map((each) => (
        <option key={each} value={each}>
          {textOf(each)}
        </option>
      ))}
    </select>
  );
}

export function Checkbox(props: { checked: boolean; onChange: () => void; children: ComponentChildren }) {
  return (
    <label class="check strip">
      <input type="checkbox" checked={props.checked} onChange={props.onChange} />
      {props.children}
    </label>
  );
}

/** What is ticked after an item's box has been pressed. */
export function toggled<Item>(ticked: readonly Item[], item: Item): Item[] {
  return ticked.includes(item) ? ticked.filter((other) => other !== item) : [...ticked, item];
}
