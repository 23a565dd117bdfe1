// A step of the build: writes the shipped catalogue as JSON, so that start-up parses no Markdown.
import { writeFileSync } from 'node:fs';
import { contentSchema } from '../rules/catalogue/catalogue.ts';
import { checkEntries } from './check.ts';
import { formatFault, isError } from './fault.ts';
import { entryFiles } from './files.ts';
import { COMPILED, CONTENT_ROOT, type Compiled, shippedHash } from './shipped.ts';

const { content, faults } = checkEntries(entryFiles(CONTENT_ROOT));
for (const fault of faults) console.error(formatFault(fault));
if (faults.some(isError)) process.exitCode = 1;
else
  writeFileSync(
    COMPILED,
    JSON.stringify({ hash: shippedHash(), content: contentSchema.parse(content) } satisfies Compiled),
  );
