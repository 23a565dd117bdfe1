import { existsSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { packagePath } from '../../src/package-root.ts';
import type { RequestRecord } from '../../src/sandbox/discord/rest.ts';

const SPEC_PATH = packagePath('../shared/discord/openapi.json');

export const hasOpenApi = existsSync(SPEC_PATH);

function load() {
  const spec = JSON.parse(readFileSync(SPEC_PATH, 'utf8'));
  // The description says integer, where Discord's documentation and discord.js use a string.
  spec.components.schemas.ApplicationCommandUpdateRequest.properties.default_member_permissions = {
    type: ['string', 'null'],
    pattern: '^\\d+$',
  };
  const ajv = new Ajv2020({ strict: false, formats: { snowflake: /^(0|[1-9]\d*)$/, nonce: true } });
  addFormats.default(ajv);
  return { paths: spec.paths, ajv: ajv.addSchema(spec, 'discord') };
}

let loaded: ReturnType<typeof load> | undefined;

/** How requests depart from Discord's own OpenAPI description: one sentence for each that does. */
export function openApiFaults(requests: readonly RequestRecord[]): string[] {
  loaded ??= load();
  const { paths, ajv } = loaded;
  return requests.flatMap(({ method, route, body }) => {
    const verb = method.toLowerCase();
    const operation = paths[route]?.[verb];
    if (!operation) return `${method} ${route} is not in Discord's OpenAPI description.`;
    if (!operation.requestBody) return body === undefined ? [] : `${method} ${route} takes no body.`;
    const pointer = ['paths', route, verb, 'requestBody', 'content', 'application/json', 'schema']
      .map((key) => encodeURIComponent(key.replaceAll('/', '~1')))
      .join('/');
    if (ajv.validate(`discord#/${pointer}`, body)) return [];
    return `${method} ${route} breaks Discord's OpenAPI description: ${ajv.errorsText()}\n${JSON.stringify(body)}`;
  });
}
