import type { Bundle } from "./types";

interface Waiting {
  resolve: (answer: string) => void;
  reject: (error: Error) => void;
}

/** The engine failed at something other than starting. Its `cause` is Python's own account. */
export class EngineFault extends Error {}

export const NOT_HERE_YET = "The rules have not reached this phone yet. Try again when you have a signal.";

/** A worker with the engine in it. */
export class Thread {
  /** The bundles that this worker has been sent, and how each fared. */
  loads = new WeakMap<Bundle, Promise<unknown>>();
  private worker: Worker | undefined;
  private readonly waiting: Waiting[] = [];

  /** Any message does this. Doing it sooner lets the core load while the page is busy with other things. */
  start(): Worker {
    if (this.worker) return this.worker;
    this.worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.worker.onerror = () => this.stop();
    this.worker.onmessage = ({ data: { answer, failure, fatal } }) => {
      if (fatal) return this.stop();
      const waiting = this.waiting.shift();
      if (failure) waiting?.reject(new EngineFault("The app could not work that out.", { cause: failure }));
      else waiting?.resolve(answer);
    };
    return this.worker;
  }

  /** A call for the door as JSON text, or a bundle to load. */
  send(message: string | Bundle): Promise<string> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.start().postMessage(message);
    });
  }

  /** The next message starts a new worker, so a download that failed is tried again. */
  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.loads = new WeakMap();
    const why =
      typeof WebAssembly === "object"
        ? NOT_HERE_YET
        : "This browser has WebAssembly turned off, and the rules need it.";
    for (const { reject } of this.waiting.splice(0)) reject(new Error(why));
  }
}

/** The one that the app plays on. */
export const thread = new Thread();
