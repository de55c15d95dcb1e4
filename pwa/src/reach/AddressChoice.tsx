import type { JSX } from "preact";
import { Segmented } from "../components/controls";
import { addressesForOthers, addressInCodes, chosenAddress } from "./addresses";

/** A laptop may have several addresses, and the server can only guess which of them is the hall's. */
export function AddressChoice(): JSX.Element | null {
  const addresses = addressesForOthers.value;
  if (!addresses.length) {
    return (
      <p class="notice">
        Only this computer can open these codes. For phones, join their Wi-Fi and start Trierarch with --lan.
      </p>
    );
  }
  if (addresses.length === 1) return null;
  return (
    <Segmented
      label="Address in the codes"
      help="The laptop has several. If phones cannot open one, choose another."
      options={addresses.map((value) => ({ value, label: new URL(value).hostname }))}
      value={addressInCodes.value}
      onChange={(address) => (chosenAddress.value = address)}
    />
  );
}
