// Builds the package in the working directory: one bundle per entry point, plus declarations.
// Bundling reduces startup time, which grows with the number of files that Node.js imports.
import { execSync } from 'node:child_process';
import { globSync, readFileSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { buildEsmCopies, type SubpathImports } from './build-esm-copies.ts';

interface Manifest {
  exports?: Record<string, { types?: string; default?: string }>;
  imports?: SubpathImports;
  bin?: Record<string, string>;
}

const { exports = {}, imports = {}, bin = {} }: Manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const targets = [...Object.values(exports).flatMap((entry) => entry.default ?? []), ...Object.values(bin)];

/** An ES import of these built-in modules evaluates their lazy getters, which load unused parts of Node.js. */
const lazyBuiltinsPlugin: Plugin = {
  name: 'lazy-builtins',
  setup({ onLoad }) {
    const importPattern =
      /^import (\{[\w\s,]+\}) from ('node:(?:buffer|crypto|events|fs|fs\/promises|os|path|util)');$/gm;
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: readFileSync(path, 'utf8').replace(importPattern, (statement, names, specifier) =>
        /\b(type|as)\s/.test(names) ? statement : `const ${names} = process.getBuiltinModule(${specifier});`,
      ),
    }));
  },
};

const { metafile } = await build({
  entryPoints: targets
    .filter((target) => target.startsWith('./dist/'))
    .map((target) => target.replace('./dist/', 'src/').replace(/\.js$/, '.ts')),
  outdir: 'dist',
  outbase: 'src',
  bundle: true,
  splitting: true,
  packages: 'external',
  // Subpath imports are conditional, so the consumer's runtime or bundler resolves them.
  external: ['#*'],
  platform: 'node',
  format: 'esm',
  target: 'node26',
  // Parsing is most of the import time. Names stay, and lines stay short, so that stack traces remain readable.
  minifyWhitespace: true,
  lineLimit: 120,
  // Also inlines the character codes of the JSON scanner, which a bundle would declare with `var`.
  minifySyntax: true,
  // esbuild would replace these literals with a `new RegExp()` call at each evaluation.
  supported: { 'regexp-unicode-property-escapes': true },
  plugins: [lazyBuiltinsPlugin],
  metafile: true,
});

// Earlier builds leave stale files: chunks, which are named by content hash, and declarations of moved sources.
const outputFiles = new Set(Object.keys(metafile.outputs).map((file) => resolve(file)));
for (const file of globSync(['dist/*.js', 'dist/**/*.d.ts'])) {
  if (!outputFiles.has(resolve(file))) rmSync(file);
}

await buildEsmCopies(imports);
execSync('tsc', { stdio: 'inherit' });

// Each file takes a disk block when installed, and most declarations are not reachable from an entry point.
const reachableFiles = new Set(Object.values(exports).flatMap(({ types }) => (types ? resolve(types) : [])));
for (const file of reachableFiles) {
  for (const [, path] of readFileSync(file, 'utf8').matchAll(/(?:from |import[ (])['"](\.[^'"]*)\.js['"]/g))
    reachableFiles.add(resolve(dirname(file), `${path}.d.ts`));
}
for (const file of globSync('dist/**/*.d.ts')) if (!reachableFiles.has(resolve(file))) rmSync(file);
