import type { JSX } from "preact";

/** An iPhone opens every link in the browser, which shares no storage with an app on the home screen. */
export function InstalledAppHint({ code }: { code: string }): JSX.Element | null {
  // Only Apple's browsers have `standalone`, and of those a Mac has no touch screen.
  const isInBrowser = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  if (!isInBrowser || !code) return null;
  return (
    <p class="card">
      Is Trierarch on your home screen? It keeps its battles apart from this browser’s. To play there, open it, tap{" "}
      <b>Join by code</b> and type <b translate={false}>{code}</b>.
    </p>
  );
}
