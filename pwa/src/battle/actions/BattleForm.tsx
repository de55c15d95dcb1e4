import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button, Segmented, Select } from "../../components/controls";
import { BattleField, type FieldProps, ShapeField, ShapeForm } from "../../components/ShapeForm";
import { startOf, startsOf } from "../../engine/shapes";
import type { Shape, Values } from "../../engine/types";
import { shipName, sideName, sides, squadronName } from "../state/names";
import { battle, shipsById } from "../state/signals";
import { pickShip } from "./ShipPicker";

/** `ShapeForm`, with controls for this battle's ships, sides and squadrons. */
export function BattleForm(props: Parameters<typeof ShapeForm>[0]): JSX.Element {
  return (
    <BattleField.Provider value={BattleControl}>
      <ShapeForm {...props} />
    </BattleField.Provider>
  );
}

export function BattleControl({ shape, label, value, onChange }: FieldProps): JSX.Element {
  const { kind } = shape.key ?? shape.item ?? shape;
  if (kind.startsWith("ship")) return <ShipsControl {...{ shape, label, value, onChange }} />;
  const options =
    kind === "side"
      ? sides.value.map(({ id }) => ({ value: id, label: sideName(id) }))
      : battle.value.squadrons.map(({ id }) => ({ value: id, label: squadronName(id) }));
  if (shape.key) {
    const fields = options.map((option) => ({
      ...(shape.item as Shape),
      name: option.value,
      label: option.label,
      required: true,
    }));
    return (
      <ShapeForm
        fields={fields}
        value={value as Values}
        onChange={(map) => onChange({ ...startsOf(fields), ...map })}
      />
    );
  }
  if (shape.item) {
    const list = { ...shape, unique: true, item: { kind: "choice", choices: options } };
    return <ShapeField shape={list} label={label} value={value ?? startOf(list)} onChange={onChange} />;
  }
  const Choice = options.length > 4 ? Select : Segmented;
  const none = shape.nullable ? [{ value: null, label: "None" }] : [];
  return <Choice<unknown> label={label} options={[...none, ...options]} value={value} onChange={onChange} />;
}

function ShipsControl({ shape, label, value, onChange }: FieldProps): JSX.Element {
  const chosen = [value ?? []].flat() as string[];
  // The keypad opens on the fleet of the ship that was here last: a wrong number is likelier than a wrong side.
  const side = useRef<string | undefined>(undefined);
  side.current = shipsById.value.get(chosen.at(-1) ?? "")?.side ?? side.current;
  const add = async (): Promise<void> => {
    const ship = await pickShip(label, { side: side.current, among: ({ id }) => !chosen.includes(id) });
    if (ship) onChange(shape.item ? [...chosen, ship.id] : ship.id);
  };
  const remove = (id: string): void =>
    onChange(shape.item ? chosen.filter((each) => each !== id) : startOf({ ...shape, start: null }));
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="row wrap">
        {chosen.map((id) => (
          <Button key={id} icon="close" aria-label={`Remove ${shipName(id)}`} onClick={() => remove(id)}>
            {shipName(id)}
          </Button>
        ))}
        <Button icon="ship" onClick={add}>
          {shape.item ? "Add a ship" : "Choose a ship"}
        </Button>
      </div>
    </fieldset>
  );
}
