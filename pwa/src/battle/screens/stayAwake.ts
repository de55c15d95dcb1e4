/**
 * Keep the screen on, until the function that this gives is called. Plain HTTP has no lock. The browser drops it
 * whenever the page is hidden, and an iPhone grants the first only during a tap.
 */
export function stayAwake(): () => void {
  let lock: WakeLockSentinel | undefined;
  let isWanted = true;
  const request = async (): Promise<void> => {
    if (document.hidden || (lock && !lock.released)) return;
    const granted = await navigator.wakeLock?.request().catch(() => undefined);
    if (isWanted && (!lock || lock.released)) lock = granted;
    else await granted?.release();
  };
  const occasions = ["visibilitychange", "click"];
  for (const name of occasions) document.addEventListener(name, request, true);
  void request();
  return () => {
    isWanted = false;
    for (const name of occasions) document.removeEventListener(name, request, true);
    void lock?.release();
  };
}
