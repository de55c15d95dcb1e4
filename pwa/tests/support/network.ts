import { setTimeout as sleep } from "node:timers/promises";

/** A small seeded generator (mulberry32) of numbers from 0 up to 1. */
export function seeded(seed: number) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  return {
    chance: (share: number) => next() < share,
    below: (limit: number) => Math.floor(next() * limit),
    pick: <T>(items: T[]) => items[Math.floor(next() * items.length)],
  };
}

/** One phone's Wi-Fi. While `bad`, it loses, repeats and delays what it carries. While `cut`, it carries nothing. */
export class Network {
  bad = false;
  cut = false;
  faults = { requestsLost: 0, repliesLost: 0, repeated: 0, streamsBroken: 0, streamsSilenced: 0 };

  constructor(private random = seeded(1)) {}

  private strikes(fault: keyof Network["faults"], share: number) {
    const struck = this.bad && this.random.chance(share);
    if (struck) this.faults[fault]++;
    return struck;
  }

  fetch = async (url: string, options: RequestInit) => {
    if (this.bad) await sleep(this.random.below(40));
    if (this.cut || this.strikes("requestsLost", 0.1)) throw new TypeError("lost");
    if (options.method === "POST" && this.strikes("repeated", 0.15)) {
      const again = async () => (await fetch(url, { ...options, signal: AbortSignal.timeout(30_000) })).text();
      sleep(this.random.below(300))
        .then(again)
        .catch(() => {});
    }
    const response = await fetch(url, options);
    if (this.bad) await sleep(this.random.below(40));
    if (this.cut || this.strikes("repliesLost", 0.1)) throw new TypeError("lost");
    return url.includes("/stream") && response.ok ? new Response(response.body.pipeThrough(this.stream())) : response;
  };

  private stream() {
    let silent = false;
    return new TransformStream({
      transform: (chunk, onward) => {
        silent ||= this.cut || this.strikes("streamsSilenced", 0.005);
        if (silent) return;
        // Events arrive in pieces, and a break may come between them.
        const middle = this.random.below(chunk.length);
        onward.enqueue(chunk.slice(0, middle));
        if (this.strikes("streamsBroken", 0.02)) onward.error(new TypeError("broken"));
        else onward.enqueue(chunk.slice(middle));
      },
    });
  }
}
