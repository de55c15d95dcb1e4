// After Vite: adds the API explorer's files, which stay outside the offline cache.
import { cpSync } from "node:fs";

for (const name of ["swagger-ui-bundle.js", "swagger-ui.css", "LICENSE"]) {
  cpSync(
    new URL(`../node_modules/swagger-ui-dist/${name}`, import.meta.url),
    new URL(`../../api/trierarch/web/built/docs/${name}`, import.meta.url),
  );
}
