export interface StreamEvent {
  name: string;
  data: unknown;
}

/**
 * Read Server-Sent Events, giving those that arrived together as one list (empty for a bare heartbeat).
 * `EventSource` would do this, but cannot send a token.
 */
export async function* readEvents(body: ReadableStream<Uint8Array>): AsyncGenerator<StreamEvent[]> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (unfinished + decoder.decode(chunk.value, { stream: true })).split(/\r?\n\r?\n/);
    unfinished = blocks.pop() ?? "";
    yield blocks.flatMap((block) => {
      const lines = block.split(/\r?\n/);
      const field = (name: string): string =>
        lines.flatMap((line) => (line.startsWith(name) ? line.slice(name.length).trim() : [])).join("\n");
      const data = field("data:");
      return data ? { name: field("event:"), data: JSON.parse(data) } : [];
    });
  }
}
