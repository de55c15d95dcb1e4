import { doorTo } from "./door";

interface Waiting {
  resolve: (answer: string) => void;
  reject: (error: Error) => void;
}

let worker: Worker | undefined;
const waiting: Waiting[] = [];

/** The next call starts a new worker, so a download that failed is tried again. */
function abandon(): void {
  worker?.terminate();
  worker = undefined;
  const why =
    typeof WebAssembly === "object"
      ? "The rules have not reached this phone yet. Try again when you have a signal."
      : "This browser has WebAssembly turned off, and the rules need it.";
  for (const { reject } of waiting.splice(0)) reject(new Error(why));
}

function start(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onerror = abandon;
  started.onmessage = ({ data: { answer, failure, fatal } }) => {
    if (fatal) abandon();
    else if (failure) waiting.shift()?.reject(new Error("The app could not work that out.", { cause: failure }));
    else waiting.shift()?.resolve(answer);
  };
  return started;
}

/** The phone's engine, in its worker. The first call starts it. */
export const engine = doorTo(
  (request) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker ??= start();
      worker.postMessage(request);
    }),
);
