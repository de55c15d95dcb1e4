/** The addresses at which phones may find the server. */

import { computed } from "@preact/signals";
import { api } from "../phone";
import { remembered } from "../remembered";
import type { Bodies } from "../sync/types";

/** As the server last gave them, the likeliest first. */
const told = remembered<Pick<Bodies["Server"], "addresses" | "trust_page">>("server", {
  addresses: [],
  trust_page: null,
});

export async function learnAddresses(): Promise<void> {
  const { addresses, trust_page } = await api.json<Bodies["Server"]>("server");
  told.value = { addresses, trust_page };
}

export const here = location.origin + location.pathname;

/** Where another phone might open the app. It is empty if only this computer can. */
export const addressesForOthers = computed(() => {
  const local = told.value.addresses.map((origin) => `${origin}/`);
  // A laptop reaches its own server as localhost, which is no use to a phone.
  if (/^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?])$/.test(location.hostname)) return local;
  // A server that goes by a name may be far away, and its local addresses no use either.
  return local.includes(here) ? [here, ...local.filter((each) => each !== here)] : [here];
});

export const chosenAddress = remembered("address-in-codes", "");

export const addressInCodes = computed(
  () => addressesForOthers.value.find((each) => each === chosenAddress.value) ?? addressesForOthers.value[0] ?? here,
);

/** Where a phone gets the certificate for `address`, if the server makes its own. Plain HTTP needs no trust. */
export function trustPage(address: string): string | null {
  const page = told.value.trust_page;
  return page && new URL(page, address.replace(/^https:/, "http:")).href;
}
