import { type ComponentChildren, type ComponentType, createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { inWords, startOf } from "../engine/shapes";
import type { Field, Shape, Values } from "../engine/types";
import { Button, Segmented, Select, Several, Stepper, TextField, Toggle } from "./controls";
import { guardErasure } from "./doubleTap";

export interface FieldProps<T = unknown> {
  shape: Shape;
  label: string;
  help?: ComponentChildren;
  value: T;
  onChange: (value: T) => void;
}

/** A battle supplies the control for what only it knows: ships, sides and squadrons. */
export const BattleField = createContext<ComponentType<FieldProps> | null>(null);

const MOST_SEGMENTS = 9;

/** The control for one value of any shape in the catalogue. */
export function ShapeField(props: FieldProps): JSX.Element | null {
  const { shape, value, ...common } = props;
  const Special = useContext(BattleField);
  if (shape.after_roll || shape.chosen_by) return null;
  if (shape.kind === "choice") {
    const options = [...(shape.nullable ? [{ value: null, label: "None" }] : []), ...(shape.choices ?? [])];
    const Choice = options.length > MOST_SEGMENTS ? Select : Segmented;
    return <Choice<unknown> {...common} options={options} value={value ?? null} />;
  }
  const { kind } = shape.key ?? shape.item ?? shape;
  if (["ship", "ship-id", "side", "squadron"].includes(kind)) return Special && <Special {...props} />;
  if (shape.kind === "text") {
    const onChange = (text: string): void => props.onChange(text || (shape.nullable ? null : ""));
    const text = (value as string) ?? "";
    if (!shape.suggestions) return <TextField {...common} maxLength={shape.high} value={text} onChange={onChange} />;
    const options = [...shape.suggestions, ""].map((each) => ({
      value: each,
      label: shape.titles?.[each] ?? (inWords(each) || "Other"),
    }));
    const usual = shape.suggestions.includes(text);
    return (
      <>
        <Segmented {...common} options={options} value={usual ? text : ""} onChange={onChange} />
        {!usual && <TextField label={`Other ${common.label.toLowerCase()}`} value={text} onChange={onChange} />}
      </>
    );
  }
  if (shape.nullable) return <Optional {...props} />;
  switch (shape.kind) {
    case "whole":
    case "distance": {
      const fractions = shape.kind === "distance";
      return <Stepper {...common} low={shape.low} high={shape.high} fractions={fractions} value={value as number} />;
    }
    case "flag":
      return <Toggle {...common} value={value as boolean} />;
    case "record":
      return (
        <Group {...props}>
          <ShapeForm fields={shape.fields ?? []} value={value as Values} onChange={props.onChange} />
        </Group>
      );
    case "list":
      return <ListField {...props} value={(value as unknown[]) ?? []} />;
    case "map":
      return <MapField {...props} value={(value as Values) ?? {}} />;
  }
  return null;
}

interface FormProps {
  fields: Field[];
  value: Values;
  onChange: (value: Values) => void;
}

/** A form generated from the catalogue. `startsOf(fields)` gives its first value. */
export function ShapeForm({ fields, value, onChange }: FormProps): JSX.Element {
  return (
    <div class="stack">
      {fields.map((field) => (
        <ShapeField
          key={field.name}
          shape={field}
          label={field.label}
          help={field.help}
          value={value[field.name] === undefined ? startOf(field) : value[field.name]}
          onChange={(part) => onChange({ ...value, [field.name]: part })}
        />
      ))}
    </div>
  );
}

function Group({
  label,
  help,
  children,
}: Pick<FieldProps, "label" | "help"> & { children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="card">
      <legend class="caption">{label}</legend>
      <div class="stack tight">
        {help && <small>{help}</small>}
        {children}
      </div>
    </fieldset>
  );
}

function Optional({ shape, value, ...common }: FieldProps): JSX.Element {
  const given = { ...shape, nullable: false, required: true };
  return (
    <div>
      <Toggle {...common} value={value != null} onChange={(on) => common.onChange(on ? startOf(given) : null)} />
      {value != null && <ShapeField label={common.label} onChange={common.onChange} shape={given} value={value} />}
    </div>
  );
}

function ListField({ shape, value, ...common }: FieldProps<unknown[]>): JSX.Element {
  const item = shape.item as Shape & { label?: string };
  if (item.choices && shape.unique) {
    return <Several<unknown> {...common} options={item.choices} value={value} />;
  }
  const replace = (index: number, ...items: unknown[]): void =>
    common.onChange([...value.slice(0, index), ...items, ...value.slice(index + 1)]);
  return (
    <Group {...common}>
      {value.map((each, index) => {
        const label = `${item.label || common.label} ${index + 1}`;
        return (
          <Removable key={index} label={label} remove={value.length > (shape.low ?? 0) && (() => replace(index))}>
            <ShapeField shape={item} label={label} value={each} onChange={(changed) => replace(index, changed)} />
          </Removable>
        );
      })}
      {value.length < (shape.high ?? 999) && (
        <Button icon="plus" onClick={() => common.onChange([...value, startOf(item)])}>
          Add
        </Button>
      )}
    </Group>
  );
}

function MapField({ shape, value, ...common }: FieldProps<Values>): JSX.Element | null {
  const [name, setName] = useState("");
  const item = shape.item as Shape;
  if (!item || item.kind === "any") return null;
  const add = (): void => {
    common.onChange({ ...value, [name.trim()]: startOf(item) });
    setName("");
  };
  return (
    <Group {...common}>
      {Object.entries(value).map(([key, each]) => {
        const { [key]: _, ...others } = value;
        const onChange = (changed: unknown): void => common.onChange({ ...value, [key]: changed });
        return (
          <Removable key={key} label={inWords(key)} remove={() => common.onChange(others)}>
            <ShapeField shape={item} label={inWords(key)} value={each} onChange={onChange} />
          </Removable>
        );
      })}
      <div class="row">
        <input
          aria-label={`${common.label}: name`}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Button icon="plus" aria-label="Add" disabled={!name.trim()} onClick={add} />
      </div>
    </Group>
  );
}

function Removable(props: { label: string; remove: false | (() => void); children: ComponentChildren }): JSX.Element {
  const remove = (): void => {
    guardErasure();
    if (props.remove) props.remove();
  };
  return (
    <div class="row">
      <div class="grow">{props.children}</div>
      {props.remove && <Button class="plain" icon="bin" aria-label={`Remove ${props.label}`} onClick={remove} />}
    </div>
  );
}
