// Refreshes the libraries in static/vendor from the versions in package.json.
// Run it with "npm ci && npm run vendor".
import { mkdir, readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";

const vendor = "../../cmd/internal/quiz/web/static/vendor";
const read = (name) => readFile(`node_modules/${name}`);

/**
 * @param {string} folder
 * @param {Record<string, string | Buffer>} files
 */
async function put(folder, files) {
  await mkdir(`${vendor}/${folder}`, { recursive: true });
  for (const [name, content] of Object.entries(files)) await writeFile(`${vendor}/${folder}/${name}`, content);
}

// What school mathematics uses: Latin, Greek, their italics, operators, arrows and brackets.
const ranges = [
  [0x20, 0x7e], [0xa0, 0xa0], [0xac, 0xb7], [0xd7, 0xd7], [0xf7, 0xf7], [0x2c6, 0x2dc], [0x300, 0x30c],
  [0x332, 0x332], [0x391, 0x3d6], [0x3f5, 0x3f5], [0x2016, 0x2016], [0x2026, 0x2026], [0x2032, 0x2034], [0x20d6, 0x20d7],
  [0x2102, 0x2126], [0x2190, 0x2195], [0x21a6, 0x21a6], [0x21cc, 0x21d4], [0x2200, 0x222e], [0x2234, 0x2248], [0x2260, 0x226b],
  [0x2282, 0x2299], [0x22a5, 0x22a5], [0x22c0, 0x22c5], [0x22ee, 0x22f1], [0x2308, 0x230b], [0x23de, 0x23df], [0x25b3, 0x25b3],
  [0x27e8, 0x27e9], [0x27f5, 0x27fa], [0x1d434, 0x1d467], [0x1d6fc, 0x1d71b],
];
const characters = ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i))).join("");

// The content policy lets a page import a module, but not add a script.
const { version } = JSON.parse(await read("temml/package.json"));
await put("temml", {
  "temml.js": `// Temml ${version}, under the MIT licence in LICENSE.\n${await read("temml/dist/temml.min.js")}\nexport default temml;\n`,
  "temml.css": await read("temml/dist/Temml-Local.css"),
  "Temml.woff2": await read("temml/dist/Temml.woff2"),
  LICENSE: await read("temml/LICENSE"),
});
await put("noto-sans-math", {
  "math.woff2": await subsetFont(await read("@fontsource/noto-sans-math/files/noto-sans-math-latin-400-normal.woff2"), characters, { targetFormat: "woff2" }),
  LICENSE: await read("@fontsource/noto-sans-math/LICENSE"),
});
