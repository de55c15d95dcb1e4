import { saveAgain } from "./remembered";

const PATIENCE_MS = 4000;

/**
 * Reload the page, which a home-screen app has no button for. Where the app is not kept on the phone and the server is
 * out of reach, that would leave only the browser's error page, so nothing is done and the answer is false.
 */
export async function restart(): Promise<boolean> {
  saveAgain();
  // The service worker answers this if it has the page.
  const page = await fetch("./", { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  // A hall's sign-in page answers too.
  const isOurs = Boolean(page?.ok && (await page.text().catch(() => "")).includes("<title>Trierarch</title>"));
  if (isOurs) location.reload();
  return isOurs;
}
