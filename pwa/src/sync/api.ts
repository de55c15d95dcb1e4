import { Problem } from "../engine/problem";

/** No answer came from a Trierarch server, so the request may or may not have been carried out. */
export class Unreachable extends Error {
  constructor() {
    super("The server cannot be reached. Check the Wi-Fi and try again.");
  }
}

export interface RequestOptions {
  method?: string;
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  token?: string;
  headers?: Record<string, string>;
  timeoutMs?: number;
  /** Takes the place of the timeout. */
  signal?: AbortSignal;
}

export class Api {
  constructor(
    private readonly root: string,
    private readonly send: typeof fetch = (...request) => fetch(...request),
    private readonly timeoutMs = 15_000,
  ) {}

  /** The response, if it is a success. Throws `Problem` or `Unreachable`. */
  async open(
    path: string,
    { method, body, token, headers, timeoutMs, signal }: RequestOptions = {},
  ): Promise<Response> {
    const json = body !== undefined && !(body instanceof Blob);
    const response = await this.send(this.root + path, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      body: json ? JSON.stringify(body) : (body as Blob | undefined),
      headers: {
        ...(json && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
      cache: "no-store",
      signal: signal ?? AbortSignal.timeout(timeoutMs ?? this.timeoutMs),
    }).catch(unreachable);
    if (response.ok) return response;
    // A static host's 404 or a hall's sign-in page is not our server's word.
    if (!response.headers.get("Content-Type")?.includes("problem+json")) unreachable();
    throw new Problem({ ...(await response.json().catch(unreachable)), status: response.status });
  }

  async json<T>(path: string, options?: RequestOptions): Promise<T> {
    const response = await this.open(path, options);
    return response.status === 204 ? (undefined as T) : response.json().catch(unreachable);
  }
}

export function unreachable(): never {
  throw new Unreachable();
}
