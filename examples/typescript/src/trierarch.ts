// What any TypeScript program needs around the generated types: a client, a test of an entry's type, and the stream.
import { EventSourceParserStream } from "eventsource-parser/stream";
import createClient, { type Client } from "openapi-fetch";
import type { components, paths } from "./api.js";

export type Schemas = components["schemas"];
export type Entry = Schemas["Entry"];
export type Api = Client<paths>;

export function connect(baseUrl: string, token?: string): Api {
  return createClient<paths>({ baseUrl, headers: token ? { Authorization: `Bearer ${token}` } : {} });
}

/** The body of an answer. A refusal is thrown. */
export function body<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): NonNullable<T> {
  if (data === undefined || data === null) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

/** TypeScript narrows a union only by a key of its own, and an entry's type is a key of its command. */
export function isEntryOf<Type extends Entry["command"]["type"]>(
  entry: Entry,
  type: Type,
): entry is Extract<Entry, { command: { type: Type } }> {
  return entry.command.type === type;
}

/** The battle's events, from the entry after this `seq`. */
export async function* follow(api: Api, battle: string, after: number): AsyncGenerator<Schemas["StreamEvent"]> {
  const params = { path: { battle }, query: { after } };
  const stream = body(await api.GET("/api/v1/battles/{battle}/stream", { params, parseAs: "stream" }));
  const events = stream.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  for await (const { event, data } of events) {
    yield JSON.parse(`{"event": ${JSON.stringify(event)}, "data": ${data}}`);
  }
}
