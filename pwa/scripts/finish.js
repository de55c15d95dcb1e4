// After Vite: adds the API explorer's files, which stay outside the offline cache, and compresses each asset.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const built = new URL("../../api/trierarch/web/built/", import.meta.url);

for (const name of ["swagger-ui-bundle.js", "swagger-ui.css", "LICENSE"]) {
  cpSync(new URL(`../node_modules/swagger-ui-dist/${name}`, import.meta.url), new URL(`docs/${name}`, built));
}

// Browsers take Brotli on HTTPS and localhost, which is exactly where they keep the app for use offline.
for (const name of readdirSync(new URL("assets/", built))) {
  const asset = readFileSync(new URL(`assets/${name}`, built));
  writeFileSync(new URL(`assets/${name}.br`, built), brotliCompressSync(asset));
}
