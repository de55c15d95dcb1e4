import { createParser } from "eventsource-parser";

export interface StreamEvent {
  name: string;
  data: unknown;
}

/**
 * Read Server-Sent Events, giving all that have arrived so far as one list, so that a burst is handled once.
 * `EventSource` would read them, but cannot send a token.
 */
export async function* readEvents(body: ReadableStream<Uint8Array>): AsyncGenerator<StreamEvent[]> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  const arrived: StreamEvent[] = [];
  const parser = createParser({
    onEvent: ({ event = "", data }) => arrived.push({ name: event, data: JSON.parse(data) }),
  });
  let next = reader.read();
  while (!(await next).done) {
    const pause = new Promise<undefined>((resolve) => setTimeout(resolve));
    for (let chunk = (await next).value; chunk; chunk = (await Promise.race([next, pause]))?.value) {
      parser.feed(decoder.decode(chunk, { stream: true }));
      next = reader.read();
    }
    yield arrived.splice(0);
  }
}
