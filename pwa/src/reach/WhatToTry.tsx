/** Advice for a phone that cannot reach the laptop. A browser never says why, so every likely cause is given. */

import type { JSX } from "preact";
import { addressesForOthers, here, trustPage } from "./addresses";

const OTHERS_ON_A_CARD = 2;

interface Attempted {
  /** The address that did not open. */
  at?: string;
}

const othersThan = (at: string): string[] => addressesForOthers.value.filter((each) => each !== at);

export function WhatToTry({ at = here }: Attempted): JSX.Element {
  const [others, trust] = [othersThan(at), trustPage(at)];
  return (
    <section class="stack tight" aria-label="What to try">
      <h3>What to try</h3>
      <ul class="card list">
        <li>Join the same Wi-Fi as the laptop, and see that the laptop is awake.</li>
        <li>Turn off mobile data and any VPN. Android goes round a Wi-Fi that has no internet.</li>
        <li>On the laptop, let Python through the firewall, on public networks too.</li>
        {trust && (
          <li class="stack tight">
            The phone may not trust the laptop’s certificate, or trust it no longer.
            <Elsewhere href={trust} label="Install the certificate" />
          </li>
        )}
        <li class="stack tight">
          The laptop’s screen shows its address, which may have changed from {new URL(at).hostname}.
          {others.map((other) => (
            <Elsewhere key={other} href={other} label={`Try ${new URL(other).hostname}`} />
          ))}
        </li>
      </ul>
    </section>
  );
}

/** In a new tab: over plain HTTP, this page could not be opened again without the server. */
function Elsewhere({ href, label }: { href: string; label: string }): JSX.Element {
  return (
    <a class="button" href={href} target="_blank" rel="noopener">
      {label}
    </a>
  );
}

export function WhatToTryOnPaper({ at = here }: Attempted): JSX.Element {
  const [others, trust] = [othersThan(at).slice(0, OTHERS_ON_A_CARD), trustPage(at)];
  return (
    <small>
      <b>If it will not open,</b> join the laptop’s Wi-Fi, turn off mobile data, and ask about the laptop’s firewall.
      {trust && ` If it is not trusted, or no longer is, visit ${trust} first.`}
      {others.length > 0 && ` Or type the code at ${others.join(" or ")}`}
    </small>
  );
}
