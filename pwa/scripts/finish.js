// After Vite: adds the API explorer's files, which stay outside the offline cache, and compresses each asset.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";

const built = new URL("../../api/trierarch/web/built/", import.meta.url);
const modules = new URL("../node_modules/", import.meta.url);

for (const name of ["swagger-ui-bundle.js", "swagger-ui.css", "LICENSE"]) {
  cpSync(new URL(`swagger-ui-dist/${name}`, modules), new URL(`docs/${name}`, built));
}

// Zopfli writes ordinary gzip, 5% smaller and slowly. An asset's name holds its hash, so each is done only once.
const done = new URL(".cache/zopfli/", modules);
mkdirSync(done, { recursive: true });
for (const name of readdirSync(new URL("assets/", built))) {
  const packed = new URL(`${name}.gz`, done);
  if (!existsSync(packed)) {
    writeFileSync(packed, await gzipAsync(readFileSync(new URL(`assets/${name}`, built)), { numiterations: 5 }));
  }
  cpSync(packed, new URL(`assets/${name}.gz`, built));
}
