// After Vite: adds the API explorer's files, which stay outside the offline cache, and compresses each asset.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const built = new URL("../../api/trierarch/web/built/", import.meta.url);

for (const name of ["swagger-ui-bundle.js", "swagger-ui.css", "LICENSE"]) {
  cpSync(new URL(`../node_modules/swagger-ui-dist/${name}`, import.meta.url), new URL(`docs/${name}`, built));
}

function compress(paths, suffix, pack) {
  for (const path of paths) writeFileSync(new URL(path + suffix, built), pack(readFileSync(new URL(path, built))));
}

const within = (folder) => readdirSync(new URL(folder, built)).map((name) => folder + name);
const app = [...within("assets/"), ...within("./").filter((path) => /\.(html|js|svg|webmanifest)$/.test(path))];

compress([...app, ...within("docs/")], ".gz", (bytes) => gzipSync(bytes, { level: 9 }));
// Browsers take Brotli on HTTPS and localhost, which is exactly where they keep the app for use offline.
compress(app, ".br", (bytes) => brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_LGBLOCK]: 16 } }));
