// After Vite: adds the API explorer's files, which stay outside the offline cache, and compresses each asset.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";

const built = new URL("../../api/trierarch/web/built/", import.meta.url);

for (const name of ["swagger-ui-bundle.js", "swagger-ui.css", "LICENSE"]) {
  cpSync(new URL(`../node_modules/swagger-ui-dist/${name}`, import.meta.url), new URL(`docs/${name}`, built));
}

function compress(folder, suffix, pack) {
  for (const name of readdirSync(new URL(folder, built)).filter((each) => !/\.(br|gz)$/.test(each))) {
    writeFileSync(new URL(folder + name + suffix, built), pack(readFileSync(new URL(folder + name, built))));
  }
}

// Browsers take Brotli on HTTPS and localhost, which is exactly where they keep the app for use offline.
compress("assets/", ".br", brotliCompressSync);
for (const folder of ["assets/", "docs/"]) compress(folder, ".gz", (bytes) => gzipSync(bytes, { level: 9 }));
