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
  let text = "";
  let next = reader.read();
  while (!(await next).done) {
    const pause = new Promise<undefined>((resolve) => setTimeout(resolve));
    for (let chunk = (await next).value; chunk; chunk = (await Promise.race([next, pause]))?.value) {
      text += decoder.decode(chunk, { stream: true });
      next = reader.read();
    }
    const blocks = text.split(/\r?\n\r?\n/);
    text = blocks.pop() ?? "";
    yield blocks.flatMap(eventOf);
  }
}

function eventOf(block: string): StreamEvent[] {
  const lines = block.split(/\r?\n/);
  const field = (name: string): string =>
    lines.flatMap((line) => (line.startsWith(name) ? line.slice(name.length).trim() : [])).join("\n");
  const data = field("data:");
  return data ? [{ name: field("event:"), data: JSON.parse(data) }] : [];
}
