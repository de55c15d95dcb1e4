import { expect, test } from "vitest";
import { readEvents } from "../src/sync/stream";

const TEXT =
  'retry: 1000\n\nevent: entry\nid: 1\ndata: {"text": "Ἀθηνᾶ ⛵\\n\\n"}\n\n: quiet\n\nevent: bids\r\ndata: [1,\r\ndata: 2]\r\n\r\nevent: entry\ndata: {"cut';

test("events are the same wherever the bytes are split, and an unfinished one is not given", async () => {
  const bytes = new TextEncoder().encode(TEXT);
  for (let split = 0; split < bytes.length; split++) {
    const events = [];
    for await (const some of readEvents(ReadableStream.from([bytes.slice(0, split), bytes.slice(split)])))
      events.push(...some);
    expect(events).toEqual([
      { name: "entry", data: { text: "Ἀθηνᾶ ⛵\n\n" } },
      { name: "bids", data: [1, 2] },
    ]);
  }
});
