declare module "*/micropython.mjs" {
  export function loadMicroPython(options: { url?: string }): Promise<{
    FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
    runPython(code: string): void;
    pyimport(name: string): { call(request: string): string };
  }>;
}
