import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface Control<T> {
  label: string;
  /** A line, or a tag, under the label. */
  help?: ComponentChildren;
  value: T;
  onChange: (value: T) => void;
}

function Label({ label, help }: { label: string; help?: ComponentChildren }): JSX.Element {
  return (
    <span>
      {label}
      {help && <small>{help}</small>}
    </span>
  );
}

interface ButtonProps extends Omit<JSX.IntrinsicElements["button"], "icon"> {
  icon?: IconName | `M${string}`;
}

/** Classes: `primary`, `plain`, `danger`, `line` (a whole row), `action`, `grow`. */
export function Button({ icon, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface StepperProps extends Control<number> {
  low?: number | null;
  high?: number | null;
  step?: number;
  /** Let a typed value have a fraction, as a distance may. */
  fractions?: boolean;
}

export function Stepper({ label, help, value, onChange, step = 1, fractions, ...range }: StepperProps): JSX.Element {
  const low = range.low ?? 0;
  const high = range.high ?? 9999;
  const bounded = (wanted: number): number =>
    Math.min(high, Math.max(low, fractions ? Math.round(wanted * 1000) / 1000 : Math.round(wanted)));
  // The box is written only when the value changes, so that a redraw from elsewhere keeps half-typed digits.
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.value = `${value}`;
  }, [value]);
  const typed = ({ currentTarget: box }: { currentTarget: HTMLInputElement }): void => {
    const number = Number.parseFloat(box.value.replace(",", "."));
    const kept = Number.isNaN(number) ? value : bounded(number);
    box.value = `${kept}`;
    onChange(kept);
  };
  return (
    <div class="field">
      <Label label={label} help={help} />
      <div class="stepper">
        <Button aria-label={`${label}: less`} disabled={value <= low} onClick={() => onChange(bounded(value - step))}>
          −
        </Button>
        <input
          ref={input}
          aria-label={label}
          inputMode="decimal"
          onFocus={(event) => event.currentTarget.select()}
          onChange={typed}
        />
        <Button aria-label={`${label}: more`} disabled={value >= high} onClick={() => onChange(bounded(value + step))}>
          +
        </Button>
      </div>
    </div>
  );
}

export interface Option<T> {
  value: T;
  label: ComponentChildren;
}

interface SegmentsProps<T> {
  label: string;
  help?: ComponentChildren;
  /** Keep the label for screen readers only. */
  bare?: boolean;
  /** Never wrap: the labels give way instead. */
  oneRow?: boolean;
  options: Option<T>[];
}

function Segments<T>(props: SegmentsProps<T> & { on: (value: T) => boolean; press: (value: T) => void }): JSX.Element {
  return (
    <fieldset>
      <legend class={props.bare ? "unseen" : ""}>
        <Label label={props.label} help={props.help} />
      </legend>
      <div class={props.oneRow ? "segmented one-row" : "segmented"}>
        {props.options.map(({ value, label }) => (
          <Button key={value} aria-pressed={props.on(value)} onClick={() => props.press(value)}>
            {label}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** One of a few. */
export function Segmented<T>({ value, onChange, ...rest }: SegmentsProps<T> & Control<T>): JSX.Element {
  return <Segments {...rest} on={(option) => option === value} press={onChange} />;
}

/** Any of a few, kept in the options' order. */
export function Several<T>({ value, onChange, ...rest }: SegmentsProps<T> & Control<T[]>): JSX.Element {
  const press = (pressed: T): void =>
    onChange(rest.options.map((option) => option.value).filter((each) => value.includes(each) !== (each === pressed)));
  return <Segments {...rest} on={(option) => value.includes(option)} press={press} />;
}

/** One of many. */
export function Select<T>({ label, options, value, onChange }: SegmentsProps<T> & Control<T>): JSX.Element {
  return (
    <label class="grow">
      <small>{label}</small>
      <select
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => onChange((options[event.currentTarget.selectedIndex] as Option<T>).value)}
      >
        {options.map((option, index) => (
          <option key={option.value} value={index}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Toggle({ label, help, value, onChange }: Control<boolean>): JSX.Element {
  return (
    <label class="toggle">
      <Label label={label} help={help} />
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

export function TextField({
  label,
  help,
  value,
  onChange,
  ...rest
}: Control<string> & { maxLength?: number; placeholder?: string; autocapitalize?: "characters" }): JSX.Element {
  return (
    <label>
      <Label label={label} help={help} />
      <input maxLength={80} {...rest} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}
