import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { Api } from "../../src/sync/api";

export function until(condition: () => unknown, timeout = 90_000) {
  return vi.waitUntil(condition, { timeout, interval: 20 });
}

/** The real server in a process of its own. It keeps its port and its database when killed and started again. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), "trierarch-"));
  port = 0;
  process: ChildProcess;

  get root() {
    return `http://127.0.0.1:${this.port}/api/v1/`;
  }

  get api() {
    return new Api(this.root);
  }

  async start(database = "battles.sqlite3") {
    if (!this.port) {
      const probe = createServer().listen(0, "127.0.0.1");
      await once(probe, "listening");
      this.port = probe.address().port;
      await once(probe.close(), "close");
    }
    const options = ["--host", "127.0.0.1", "--port", `${this.port}`, "--heartbeat", "0.5"];
    this.process = spawn(
      process.env.PYTHON ?? "python3",
      ["-m", "trierarch", "serve", ...options, "--database", join(this.folder, database)],
      { env: { ...process.env, TRIERARCH_DATA: this.folder }, stdio: "ignore" },
    );
    await until(() => this.api.json("server").catch(() => false));
    return this;
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
