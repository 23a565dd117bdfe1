// Bundles the sandbox's browser page into dist/page.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

await build({
  absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
  entryPoints: ['index.html', 'main.ts', 'style.css'].map((file) => `src/sandbox/page/${file}`),
  outdir: 'dist/page',
  loader: { '.html': 'copy' },
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['es2022', 'safari16'],
  logLevel: 'warning',
});
